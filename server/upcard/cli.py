"""The `upcard` command."""

from pathlib import Path
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from upcard.access.address import public_address
from upcard.access.network import address_of
from upcard.access.owner import password_link
from upcard.access.tokens import issue_token, list_tokens, revoke_token
from upcard.backups.restoring import restore
from upcard.backups.writing import write_backup
from upcard.basics import limits
from upcard.basics.refusals import Refusal
from upcard.basics.settings import Settings
from upcard.hosting.serving import serve
from upcard.hosting.starting import start
from upcard.hosting.startup import connected, opened

ENVIRONMENT = """\b
Environment:
  UPCARD_DATA_DIR    The folder for the SQLite file and automatic backups.
  DATABASE_URL       A PostgreSQL database, to use in place of SQLite.
  PORT               The port to serve on.
  UPCARD_PROXIES     How many proxies stand in front (default: none).
  UPCARD_SETUP_CODE  A code that sets the owner's password, once.
"""

port_option = click.option(
    "--port",
    default=8000,
    type=click.IntRange(0, 65535),
    metavar="PORT",
    envvar="PORT",
    help="The server's port.",
)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Run a command. Trouble that a person can put right gets one line, not a traceback."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.message) from refusal
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise click.ClickException(f"The database cannot be used: {cause}") from error


@click.group(cls=Commands, epilog=ENVIRONMENT, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="upcard", prog_name="upcard", message="%(prog)s %(version)s")
def main() -> None:
    """The scorekeeper for a pub euchre league.

    Begin with `upcard start`, or look around first with `upcard demo`.
    """


@main.command("start")
@click.option(
    "--port", type=click.IntRange(0, 65535), envvar="PORT", help="By default 8000, or the next free."
)
@click.option(
    "--phones/--no-phones", default=None, help="Whether to let phones in. By default it asks, once."
)
def start_command(port: int | None, phones: bool | None) -> None:
    """Run Upcard on this computer, and open it in the browser."""
    start(port, phones)


@main.command("serve", context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="Use 0.0.0.0 to let phones on the same Wi-Fi in.")
@port_option
@click.option(
    "--workers", default=1, type=click.IntRange(1), help="One serves thousands of phones. Windows has one."
)
@click.option("--quiet", is_flag=True, help="Print only warnings and errors.")
def serve_command(host: str, port: int, workers: int, quiet: bool) -> None:
    """Run the server, until Ctrl+C.

    The first run prints a link at which you choose the owner's password.
    """
    serve(host, port, workers, quiet)


@main.command("demo", context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="Use 0.0.0.0 to try it on a phone.")
@click.option("--port", type=click.IntRange(0, 65535), envvar="PORT", help="By default, any that is free.")
@click.option(
    "--format",
    "format_name",
    default="league",
    type=click.Choice(["league", "progressive"]),
    help="Teams in a weekly league, or one night of rotating partners.",
)
def demo_command(host: str, port: int | None, format_name: str) -> None:
    """Watch a night play itself, on throwaway data."""
    from upcard.demo import run_demo

    run_demo(host, port, format_name)


@main.command("token")
def token_command() -> None:
    """Print a new API token with the owner's rights."""
    with opened(Settings.from_environment()):
        click.echo(issue_token())


@main.command("tokens")
@click.option("--revoke", type=click.IntRange(1, limits.WHOLE_NUMBER), metavar="ID", help="Revoke one first.")
def tokens_command(revoke: int | None) -> None:
    """List the API tokens and signed-in browsers."""
    with opened(Settings.from_environment()):
        if revoke:
            revoke_token(revoke)
        for token in list_tokens():
            holder = f" ({token.name})" if token.name else ""
            click.echo(f"{token.id:>4}  {token.created_at:%Y-%m-%d}  {token.label}{holder}")


@main.command("reset-password")
@port_option
def reset_password_command(port: int) -> None:
    """Print a link for choosing a new owner's password."""
    with opened(Settings.from_environment()):
        link = password_link(public_address() or address_of("127.0.0.1", port))
    click.echo(f"With the server running, open this link to choose a password. It works once:\n{link}")


@main.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup_command(file: Path) -> None:
    """Save every league to FILE. Safe while a night is running."""
    with connected(Settings.from_environment()):
        write_backup(file)
    click.echo(f"Backed up to {file}")


@main.command("restore")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def restore_command(file: Path) -> None:
    """Replace everything with the backup in FILE.

    The file is checked first, and what it replaces is kept. The server may stay running.
    """
    with connected(Settings.from_environment()):
        kept = restore(file)
    click.echo(f"Restored {file}")
    if kept:
        click.echo(f"What it replaced is in {kept}")
