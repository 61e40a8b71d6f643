"""Starting the demo's server, printing the ways in, and clearing it all away afterwards."""

import secrets
import sys
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from upcard.access.network import EVERYWHERE, address_of, networks_served
from upcard.access.owner import choose_password, password_link
from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.basics.settings import Settings
from upcard.basics.times import system_clock
from upcard.hosting.child import child_server, runs_until, until_stopped
from upcard.hosting.serving import listen
from upcard.hosting.startup import opened
from upcard.storage.database import db

from .api import Api, Json, Refused, in_process, over_http
from .formats import FORMATS, Format
from .league import LEAGUE, SLUG, set_up_league
from .night import Night

SECONDS_A_STEP = 2
# The visitor may have just changed the night from the organizer's screen. The next step looks again.
SETBACKS = (Refused, OSError, HTTPException)


def run_demo(host: str, port: int | None, format_name: str) -> None:
    """Serve the demo league and play its night, until Ctrl+C or SIGTERM."""
    with until_stopped(), TemporaryDirectory(prefix="upcard-demo-", ignore_cleanup_errors=True) as folder:
        # By default any free port: on a fixed one, a browser would send the last demo's scorecards to this.
        with listen(host, port or 0) as trial:
            port = trial.getsockname()[1]
        click.echo("Playing the first games…")
        format_ = FORMATS[format_name]
        settings, password = Settings(Path(folder)), secrets.token_hex(6)
        token = _install(settings, password)
        night, visitor = _play_until_now(settings, token, format_)
        here = "127.0.0.1" if host in EVERYWHERE else host
        night.api = Api(over_http(here, port), token)
        # A real league's database must never be touched.
        with child_server(host, port, UPCARD_DATA_DIR=folder, DATABASE_URL="") as server:
            if runs_until(server, lambda: _answers(night.api)):
                ip = next((network.ip for network in networks_served(host)), here)
                click.secho(f"\n{format_.headline}\n", bold=True)
                _print_links(address_of(ip, port), visitor, password)
                runs_until(server, lambda: _play_a_step(night), SECONDS_A_STEP)
            # The server has stopped by itself, and has said why.
            sys.exit(server.returncode)


def _install(settings: Settings, password: str) -> str:
    with opened(settings):
        secret = password_link("").rpartition("=")[2]
        choose_password(secret, None, password, device="The demo")
        return issue_token()


def _play_until_now(settings: Settings, token: str, format_: Format) -> tuple[Night, Json]:
    """Play the first games before the server listens, so that nobody sees a league half made."""
    app, random = create_app(settings), Random()
    api = Api(in_process(app), token)
    team = set_up_league(api, format_, system_clock(), random)
    night = Night(api, team["id"], random)
    night.step(system_clock())
    visitors_pass = api("POST", f"{LEAGUE}/passes", {"team": night.visitors_team})
    with app.app_context():
        db.engine.dispose()
    return night, {**visitors_pass, "name": team["name"]}


def _answers(api: Api) -> bool:
    """Only the demo's server knows the token, so another Upcard on the port is not mistaken for it."""
    with suppress(*SETBACKS):
        api("GET", f"{LEAGUE}/passes")
        return True
    return False


def _play_a_step(night: Night) -> None:
    was_over = night.season_is_over
    with suppress(*SETBACKS):
        night.step(system_clock())
    if night.season_is_over and not was_over:
        click.echo("It is all over. Look around, or start the demo again for more.")


def _print_links(address: str, visitor: Json, password: str) -> None:
    click.echo(f"""\
  The bar's TV   {address}/board/{SLUG}
  The standings  {address}/l/{SLUG}

  Your table     {address}/table#pass={visitor["token"]}
                 You keep score for {visitor["name"]}, whose code is {visitor["code"]}

  The organizer  {address}/organizer/{SLUG}
                 The password is {password}

Ctrl+C stops it, and nothing is kept.""")
