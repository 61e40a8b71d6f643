"""What the console says when the server starts."""

from contextlib import suppress
from importlib.metadata import version

import click
import segno

from upcard.access.address import LOOPBACK, note_machine_address, public_address, unseen_move
from upcard.access.install import read_install
from upcard.access.owner import needs_setup, password_link
from upcard.basics import limits
from upcard.basics.settings import current_settings

from .network import EVERYWHERE, address_of, own_addresses


def greet(host: str, port: int) -> None:
    settings = current_settings()
    here = address_of("127.0.0.1" if host in EVERYWHERE else host, port)
    click.secho(f"Upcard {version('upcard')} is at {here}", bold=True)
    click.echo(
        f"Its data is in {settings.sqlite_file or f'the PostgreSQL database {settings.database.database}'}"
    )
    if settings.proxies or settings.on_procfile_host:
        _remember(None)  # this machine's own address means nothing outside
    elif host in LOOPBACK and host not in EVERYWHERE:
        _remember(None)
        click.echo("Only this computer can reach it. For phones on the same Wi-Fi, add --host 0.0.0.0")
    else:
        _direct_phones(
            [address_of(each, port) for each in (own_addresses() if host in EVERYWHERE else [host])]
        )
    if settings.disk_is_temporary:
        _warn(
            "Your league will be LOST. It is in a SQLite file, on a disk that hosts",
            "like this one wipe at every restart. Add a PostgreSQL database and set DATABASE_URL.",
            "If this disk is permanent, name a folder on it in UPCARD_DATA_DIR.",
        )
    if needs_setup():
        _invite_the_owner(here)
    click.echo()


def _direct_phones(addresses: list[str]) -> None:
    known = read_install().known_address
    best = known if known in addresses else next(iter(addresses), None)
    _remember(best)
    if best is None:
        _warn("This computer is on no network, so phones cannot reach it.", "Join the Wi-Fi and start again.")
        return
    shown = best if unseen_move() else public_address() or best
    click.secho(f"\nPhones use {shown}", bold=True)
    with suppress(UnicodeEncodeError):  # a console with no block characters still has the address
        segno.make_qr(shown).terminal(compact=True, border=2)
    if others := [address for address in addresses if address != shown]:
        click.echo(f"If that fails, try {' or '.join(others)}")
    if move := unseen_move():
        _warn(
            f"This computer's address has changed from {move.was} to {move.now}",
            "Printed QR codes lead to the old one, and phones hold their unsent scorecards for it.",
            "Get the old address back if you can (a router can reserve it). Otherwise accept",
            "the new one on the organizer's screen, and print the passes again.",
        )


def _remember(address: str | None) -> None:
    """Store the phones' address. Only a change is written, so a server can start on a locked database."""
    if read_install().machine_address != address:
        note_machine_address(address)


def _invite_the_owner(here: str) -> None:
    if len(current_settings().setup_code) >= limits.SHORTEST_SETUP_CODE:
        # A host keeps its logs, so no link goes into them.
        click.echo(
            "\nTo choose the owner's password, open /organizer and type the value of UPCARD_SETUP_CODE."
        )
        return
    click.secho("\nOpen this link to choose the owner's password. It works once:", bold=True)
    click.echo(password_link(here))
    if not public_address() and (current_settings().proxies or current_settings().on_procfile_host):
        click.echo(f"Put your site's own address in place of {here}")


def _warn(first: str, *more: str) -> None:
    rule = "!" * 79
    click.secho("\n".join(["", rule, f"WARNING: {first}", *more, rule]), fg="red", bold=True, err=True)
