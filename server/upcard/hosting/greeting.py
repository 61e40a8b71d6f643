"""What the console says when the server starts."""

from contextlib import suppress
from importlib.metadata import version

import click
import segno

from upcard.access.address import find_machine_address, public_address, unseen_move
from upcard.access.network import EVERYWHERE, LOOPBACK, address_of, networks_served
from upcard.access.owner import needs_setup, password_link
from upcard.basics import limits
from upcard.basics.settings import current_settings


def greet(host: str, port: int) -> None:
    """For `upcard serve`."""
    settings = current_settings()
    here = address_of("127.0.0.1" if host in EVERYWHERE else host, port)
    click.secho(f"Upcard {version('upcard')} is at {here}", bold=True)
    _say_where_the_data_is()
    _direct_phones(host, port, to_let_them_in="For phones on the same Wi-Fi, add --host 0.0.0.0")
    if settings.disk_is_temporary:
        _warn(
            "Your league will be LOST. It is in a SQLite file, on a disk that hosts",
            "like this one wipe at every restart. Add a PostgreSQL database and set DATABASE_URL.",
            "If this disk is permanent, name a folder on it in UPCARD_DATA_DIR.",
        )
    if needs_setup():
        _invite_the_owner(here)
    click.echo()


def greet_a_person(host: str, port: int) -> None:
    """For `upcard start`."""
    click.echo()
    _say_where_the_data_is()
    _direct_phones(host, port, to_let_them_in='To let phones in, choose "Backup and address" in the browser.')
    click.secho("\nUpcard is running. Keep this window open while you play; close it to stop.", bold=True)
    if not needs_setup():
        click.echo("Forgot your password? Type forgot here, and press Enter.")


def _say_where_the_data_is() -> None:
    settings = current_settings()
    place = settings.sqlite_file or f"the PostgreSQL database {settings.database.database}"
    click.echo(f"Your leagues are kept in {place}")


def _direct_phones(host: str, port: int, to_let_them_in: str) -> None:
    best = find_machine_address(host, port)
    if current_settings().is_behind_a_proxy:
        return
    if host in LOOPBACK:
        click.echo(f"Only this computer can reach it. {to_let_them_in}")
        return
    if best is None:
        _warn(
            "This computer is on no network that phones can reach.",
            'Join the Wi-Fi, then choose it under "Backup and address" in the browser.',
        )
        return
    shown = best if unseen_move() else public_address() or best
    click.secho(f"\nPhones use {shown}", bold=True)
    with suppress(UnicodeEncodeError):  # a console with no block characters still has the address
        segno.make_qr(shown).terminal(compact=True, border=2)
    if others := [each for net in networks_served(host) if (each := address_of(net.ip, port)) != shown]:
        click.echo(f'If that fails, choose another under "Backup and address": {", ".join(others)}')
    if move := unseen_move():
        _warn(
            f"This computer's address has changed from {move.was} to {move.now}",
            "Printed QR codes lead to the old one, and phones hold their unsent scorecards for it.",
            "Get the old address back if you can (a router can reserve it). Otherwise accept",
            "the new one on the organizer's screen, and print the passes again.",
        )


def _invite_the_owner(here: str) -> None:
    if len(current_settings().setup_code) >= limits.SHORTEST_SETUP_CODE:
        # A host keeps its logs, so no link goes into them.
        click.echo(
            "\nTo choose the owner's password, open /organizer and type the value of UPCARD_SETUP_CODE."
        )
        return
    click.secho("\nOpen this link to choose the owner's password. It works once:", bold=True)
    click.echo(password_link(public_address() or here))
    if not public_address() and current_settings().is_behind_a_proxy:
        click.echo(f"Put your site's own address in place of {here}")


def _warn(first: str, *more: str) -> None:
    rule = "!" * 79
    click.secho("\n".join(["", rule, f"WARNING: {first}", *more, rule]), fg="red", bold=True, err=True)
