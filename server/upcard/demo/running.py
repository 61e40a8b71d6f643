"""Starting the demo's server, printing the ways in, and clearing it all away afterwards."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from upcard.access.owner import choose_password, password_link
from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.basics.settings import Settings
from upcard.basics.times import system_clock
from upcard.hosting.network import EVERYWHERE, reachable_address
from upcard.hosting.startup import opened
from upcard.storage.database import db

from .api import Api, Json, Refused, in_process, over_http
from .league import LEAGUE, SLUG, TEAMS, set_up_league
from .night import Night

SECONDS_A_STEP = 2
# The visitor may have just changed the night from the organizer's screen. The next step looks again.
SETBACKS = (Refused, OSError, HTTPException)


def run_demo(host: str, port: int | None = None) -> None:
    """Serve the demo league and play its night, until Ctrl+C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="upcard-demo-") as folder:
        click.echo("Playing the first four weeks…")
        settings, password = Settings(Path(folder)), secrets.token_hex(6)
        token = _install(settings, password)
        night, visitors_pass = _play_until_tonight(settings, token)
        port = port or _fresh_port()
        night.api = Api(over_http("127.0.0.1" if host in EVERYWHERE else host, port), token)
        with _server(folder, host, port) as server:
            if _has_started(server, night.api):
                _print_links(reachable_address(host, port), visitors_pass, password)
                _play_on(server, night)
            # The server has stopped by itself, and has said why.
            sys.exit(server.returncode)


def _fresh_port() -> int:
    """Any free port. On a fixed one, a browser would send the last demo's scorecards to this one."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _install(settings: Settings, password: str) -> str:
    with opened(settings):
        secret = password_link("").rpartition("=")[2]
        choose_password(secret, None, password, device="The demo")
        return issue_token()


def _play_until_tonight(settings: Settings, token: str) -> tuple[Night, Json]:
    """Play the first weeks before the server listens, so that nobody sees a league half made."""
    app, random = create_app(settings), Random()
    api = Api(in_process(app), token)
    night = Night(api, set_up_league(api, system_clock().date(), random), random)
    night.step(system_clock())
    visitors_pass = api("POST", f"{LEAGUE}/passes", {"team": night.visitors_team})
    with app.app_context():
        db.engine.dispose()
    return night, visitors_pass


@contextmanager
def _server(folder: str, host: str, port: int) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", "upcard", "serve", "--quiet", f"--host={host}", f"--port={port}"]
    # A real league's database must never be touched.
    throwaway = {"UPCARD_DATA_DIR": folder, "DATABASE_URL": ""}
    with subprocess.Popen(command, env=os.environ | throwaway) as server:
        try:
            yield server
        finally:
            server.terminate()


def _has_started(server: subprocess.Popen[bytes], api: Api) -> bool:
    while server.poll() is None:
        # Only this server knows the token, so another Upcard on the port is not mistaken for it.
        with suppress(*SETBACKS):
            api("GET", f"{LEAGUE}/passes")
            return True
        time.sleep(0.1)
    return False


def _play_on(server: subprocess.Popen[bytes], night: Night) -> None:
    while server.poll() is None:
        was_over = night.season_is_over
        with suppress(*SETBACKS):
            night.step(system_clock())
        if night.season_is_over and not was_over:
            click.echo("The season is over. Look around, or start the demo again for a new one.")
        time.sleep(SECONDS_A_STEP)


def _print_links(address: str, visitors_pass: Json, password: str) -> None:
    click.secho("\nWeek 5 of the demo league is under way.\n", bold=True)
    click.echo(f"""\
  The bar's TV   {address}/board/{SLUG}
  The standings  {address}/l/{SLUG}

  Your table     {address}/table#pass={visitors_pass["token"]}
                 You keep score for {next(iter(TEAMS))}, whose code is {visitors_pass["code"]}

  The organizer  {address}/organizer/{SLUG}
                 The password is {password}

Ctrl+C stops it, and nothing is kept.""")
