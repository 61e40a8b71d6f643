"""The address that goes into passes, links and QR codes, and noticing when a laptop's has changed."""

from typing import NamedTuple
from urllib.parse import urlsplit

from upcard.basics import limits
from upcard.basics.refusals import Invalid
from upcard.basics.settings import current_settings

from .install import changing_install, read_install
from .network import EVERYWHERE, LOOPBACK, Network, address_of, networks_served


class Move(NamedTuple):
    was: str
    now: str


def public_address() -> str | None:
    return read_install().public_address


def machine_address() -> str | None:
    return read_install().machine_address


def set_public_address(address: str | None) -> None:
    with changing_install() as install:
        install.public_address = address


def address_for_phones(opened_at: str) -> str:
    """Where phones reach Upcard. The organizer may have opened `localhost`, which a phone cannot use."""
    if len(opened_at) > limits.ADDRESS_LENGTH:
        raise Invalid("The address that this was opened at is too long.")
    install = read_install()
    instead = install.machine_address if urlsplit(opened_at).hostname in LOOPBACK + EVERYWHERE else None
    return (install.public_address or instead or opened_at).rstrip("/")


def addresses_on_offer(host: str, port: int) -> dict[str, Network]:
    """Where phones might reach a server that listens so, the likeliest first. Behind a proxy, nowhere."""
    networks = [] if current_settings().is_behind_a_proxy else networks_served(host)
    return {address_of(network.ip, port): network for network in networks}


def find_machine_address(host: str, port: int) -> str | None:
    """Settle on the address that the owner knows, if the machine still has it, or else on the likeliest."""
    offered, install = addresses_on_offer(host, port), read_install()
    real = (address for address, network in offered.items() if network.kind != "virtual")
    best = install.known_address if install.known_address in offered else next(real, None)
    if best != install.machine_address:  # otherwise nothing is written, so a locked database can be served
        note_machine_address(best)
    return best


def choose_machine_address(address: str) -> None:
    """Take the owner's word for which of the machine's addresses phones can reach."""
    listening = current_settings().listening
    if not listening or address not in addresses_on_offer(*listening):
        raise Invalid("This computer does not have that address.")
    with changing_install() as install:
        install.machine_address = install.known_address = address
        install.public_address = None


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
