"""The address that goes into passes, links and QR codes, and noticing when a laptop's has changed."""

from typing import NamedTuple
from urllib.parse import urlsplit

from upcard.basics import limits
from upcard.basics.refusals import Invalid

from .install import changing_install, read_install

LOOPBACK = {"localhost", "127.0.0.1", "::1", "0.0.0.0"}


class Move(NamedTuple):
    was: str
    now: str


def public_address() -> str | None:
    return read_install().public_address


def set_public_address(address: str | None) -> None:
    with changing_install() as install:
        install.public_address = address


def address_for_phones(opened_at: str) -> str:
    """Where phones reach Upcard. The organizer may have opened `localhost`, which a phone cannot use."""
    if len(opened_at) > limits.ADDRESS_LENGTH:
        raise Invalid("The address that this was opened at is too long.")
    install = read_install()
    instead = install.machine_address if urlsplit(opened_at).hostname in LOOPBACK else None
    return (install.public_address or instead or opened_at).rstrip("/")


def note_machine_address(address: str | None) -> str | None:
    """Record where phones reach this machine, if they can. Gives the earlier address if it has changed."""
    with changing_install() as install:
        install.machine_address = address and address.rstrip("/")
        install.known_address = install.known_address or install.machine_address
    move = unseen_move()
    return move.was if move else None


def unseen_move() -> Move | None:
    """A change of the machine's address that the owner has yet to accept, if passes held the old one."""
    install = read_install()
    was, now = install.known_address, install.machine_address
    if was and now and was != now and install.public_address in (None, was):
        return Move(was, now)
    return None


def accept_move() -> None:
    with changing_install() as install:
        if move := unseen_move():
            install.known_address, install.public_address = move.now, None
