"""One worker serves everybody, so long work stops now and then to let the tables' requests through."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

TURN_SECONDS = 0.01
PAUSE_SECONDS = 0.001  # gevent looks at its sockets only during a real wait

_turn_began = 0.0


def begin_turn() -> None:
    """Each request does this, so that a short one never waits."""
    global _turn_began
    _turn_began = time.monotonic()


def give_way() -> None:
    """Cheap enough to call for every row. It frees no lock, so it does not help inside `changing`."""
    if time.monotonic() - _turn_began > TURN_SECONDS:
        time.sleep(PAUSE_SECONDS)
        begin_turn()


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """`for row in paced(rows):`"""
    for item in items:
        give_way()
        yield item
