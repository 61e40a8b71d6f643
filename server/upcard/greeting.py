"""What the console says when the server starts."""

from contextlib import suppress
from importlib.metadata import version

import click
import segno

from upcard.network import EVERYWHERE, address_of, own_addresses
from upcard.settings import Settings, current_settings

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def greet(host: str, port: int) -> None:
    settings = current_settings()
    here = address_of("127.0.0.1" if host in EVERYWHERE else host, port)
    click.secho(f"Upcard {version('upcard')} is at {here}", bold=True)
    click.echo(
        f"Its data is in {settings.sqlite_file or f'the PostgreSQL database {settings.database.database}'}"
    )
    if host in LOOPBACK and not settings.proxies:
        click.echo("Only this computer can reach it. For phones on the same Wi-Fi, add --host 0.0.0.0")
    elif not settings.proxies:
        _direct_phones(settings, own_addresses() if host in EVERYWHERE else [host], port)
    if settings.disk_is_temporary:
        _warn(
            "Your league will be LOST. It is in a SQLite file, on a disk that hosts like this one",
            "wipe at every restart. Add a PostgreSQL database and set DATABASE_URL.",
            "If this disk is permanent, name a folder on it in UPCARD_DATA_DIR.",
        )
    click.echo()


def _direct_phones(settings: Settings, hosts: list[str], port: int) -> None:
    if not hosts:
        _warn("This computer is on no network, so phones cannot reach it. Join the Wi-Fi and start again.")
        return
    addresses = [address_of(host, port) for host in hosts]
    remembered = settings.data_dir / "last-address"
    last = remembered.read_text() if remembered.exists() else None
    best = last if last in addresses else addresses[0]
    click.secho(f"\nPhones on the same Wi-Fi use {best}", bold=True)
    with suppress(UnicodeEncodeError):  # a console with no block characters still has the address
        segno.make_qr(best).terminal(compact=True, border=2)
    if others := [address for address in addresses if address != best]:
        click.echo(f"If that fails, try {' or '.join(others)}")
    if last not in (None, best):
        _warn(
            f"This computer's address has changed from {last} to {best}.",
            "Printed QR codes lead to the old one, and phones hold their unsent cards for it.",
            "Get the old address back if you can (a router can reserve it), or print the passes again.",
        )
    with suppress(OSError):  # with PostgreSQL there need be no folder
        remembered.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        remembered.write_text(best)


def _warn(first: str, *more: str) -> None:
    rule = "!" * 79
    click.secho("\n".join(["", rule, f"WARNING: {first}", *more, rule]), fg="red", bold=True, err=True)
