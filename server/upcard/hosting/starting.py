"""`upcard start`: serving for a person who has double-clicked, and will read only what the screen says."""

import ctypes
import os
import sys
import webbrowser
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from threading import Thread
from typing import Literal

import click

from upcard.access.address import accept_move, find_machine_address, machine_address, unseen_move
from upcard.access.letting_in import let_phones_in, phones_are_let_in
from upcard.access.network import Network, address_of, networks_served
from upcard.access.owner import needs_setup, password_link
from upcard.basics.page_addresses import organizer_page
from upcard.basics.refusals import Unavailable
from upcard.basics.settings import Settings
from upcard.state.lookups import latest_slug

from . import greeting
from .child import child_server, runs_until, until_stopped
from .startup import connected, opened

HERE = "127.0.0.1"
NO_IDLE_SLEEP = 0x80000001  # ES_CONTINUOUS | ES_SYSTEM_REQUIRED
PORTS = range(8000, 8020)  # always tried in order, since printed passes hold the port


def start(port: int | None, phones: bool | None) -> None:
    """Serve until Ctrl+C or the window is closed. If Upcard is running already, only open it."""
    settings = Settings.from_environment()
    with until_stopped():
        with opened(settings):
            pass  # a folder or database that cannot be used is reported before anything is asked
        if phones is not None:
            let_phones_in(settings, phones)
        port = port or _first_usable_port()
        if _who_is_on(port) == "upcard":
            _open_the_running_one(settings, port)
            return
        if phones_are_let_in(settings) is None:
            _ask_about_phones(settings)
        Thread(target=_reset_the_password_on_request, args=[settings, port], daemon=True).start()
        if sys.platform == "win32":  # the Mac's launcher does the same
            ctypes.windll.kernel32.SetThreadExecutionState(NO_IDLE_SLEEP)
        _serve(settings, port, open_browser=True)


def _serve(settings: Settings, port: int, open_browser: bool) -> None:
    phones = phones_are_let_in(settings)
    window = Window(settings, "0.0.0.0" if phones else HERE, port)

    def owner_has_changed_their_mind() -> bool:
        window.follow_the_network()
        return phones_are_let_in(settings) not in (phones, None)

    with child_server(window.host, port, UPCARD_BY_START="1") as server:
        if not runs_until(server, lambda: _who_is_on(port) == "upcard"):
            sys.exit(server.returncode)
        window.greet()
        if open_browser:
            with connected(settings):
                _show(_first_page(port))
        if not runs_until(server, owner_has_changed_their_mind, seconds_between=2):
            sys.exit(server.returncode)
    _serve(settings, port, open_browser=False)  # letting phones in takes a new listening socket


@dataclass
class Window:
    """What the window says of the phones' address, kept true as the laptop goes from home to the pub."""

    settings: Settings
    host: str
    port: int
    networks: list[Network] = field(default_factory=list)

    def greet(self) -> None:
        self.networks = networks_served(self.host)
        with connected(self.settings):
            find_machine_address(self.host, self.port)
            if latest_slug() is None and unseen_move():
                accept_move()  # with no league, nothing holds the old address
            greeting.greet_a_person(self.host, self.port)

    def follow_the_network(self) -> None:
        """Greet again on joining a network. One that is only lost for a moment changes nothing."""
        if any(each.kind != "virtual" and each not in self.networks for each in networks_served(self.host)):
            self.greet()


def _open_the_running_one(settings: Settings, port: int) -> None:
    click.secho("Upcard is already running, in another window.", bold=True)
    with connected(settings):
        if address := machine_address():
            click.echo(f"Phones use {address}")
        _show(_first_page(port))


def _ask_about_phones(settings: Settings) -> None:
    click.echo("Players keep score on their own phones, which reach this computer over the Wi-Fi.")
    click.echo("If a firewall asks about Python, allow it on private and public networks.")
    try:
        let_phones_in(settings, click.confirm("Let phones in? Press Enter for yes", default=True))
    except click.Abort as abort:
        if not isinstance(abort.__context__, EOFError):
            raise
        click.echo()  # nobody is there to ask, so phones stay out this time


def _first_page(port: int) -> str:
    here = address_of(HERE, port)
    return password_link(here) if needs_setup() else organizer_page(here, latest_slug())


def _show(page: str) -> None:
    click.echo(f"\nIf your browser does not open by itself, go to {page}")
    Thread(target=webbrowser.open, args=[page]).start()  # some browsers return only when they are closed


def _reset_the_password_on_request(settings: Settings, port: int) -> None:
    """Whoever can type in this window owns the computer, which is all the proof that a reset takes."""
    with suppress(OSError):
        while typed := os.read(0, 1024):  # a thread that waits in sys.stdin would crash Python's exit
            if b"forgot" in typed.lower():
                with connected(settings):
                    _show(password_link(address_of(HERE, port)))


def _who_is_on(port: int) -> Literal["nobody", "upcard", "another program"]:
    try:
        with closing(HTTPConnection(HERE, port, timeout=10)) as connection:
            connection.request("GET", "/healthz")
            return "upcard" if "Upcard-Now" in connection.getresponse().headers else "another program"
    except ConnectionRefusedError:
        return "nobody"
    except (OSError, HTTPException):
        return "another program"


def _first_usable_port() -> int:
    for port in PORTS:
        if _who_is_on(port) != "another program":
            return port
    raise Unavailable(f"Other programs have ports {PORTS[0]} to {PORTS[-1]}. Choose another with --port.")
