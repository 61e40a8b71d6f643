"""The `upcard` command."""

import click

from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.serving import serve
from upcard.settings import Settings
from upcard.storage.migrate import migrate


@click.group()
def main() -> None:
    """The scorekeeper for a pub euchre league."""


@main.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, envvar="PORT", show_default=True)
@click.option("--workers", default=1, show_default=True)
def serve_command(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve."""
    serve(Settings.from_environment(), host, port, workers)


@main.command()
def token() -> None:
    """Print a new bearer token with the owner's rights."""
    settings = Settings.from_environment()
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    with create_app(settings).app_context():
        migrate()
        click.echo(issue_token())
