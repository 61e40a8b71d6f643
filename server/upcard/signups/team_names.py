"""A name for a team that has not chosen one."""

from collections.abc import Container, Sequence
from itertools import count

from upcard.basics import limits

from .names import key

_ROOM_FOR_A_NUMBER = 5


def name_after(players: Sequence[str], taken: Container[str]) -> str:
    """The players' names, numbered if another team has them. `taken` holds the other names' keys."""
    name = " & ".join(players)
    if len(name) > limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER:
        first_names = " & ".join(player.split()[0] for player in players)
        name = first_names[: limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()
    if key(name) not in taken:
        return name
    return next(numbered for number in count(2) if key(numbered := f"{name} {number}") not in taken)
