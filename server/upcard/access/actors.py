"""Who is making this request."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto

from flask import g


class Who(Enum):
    """The least that a route asks of its caller."""

    ANYONE = auto()
    SCORER = auto()  # a pass for the league, or its organizer
    ORGANIZER = auto()
    OWNER = auto()


@dataclass(frozen=True)
class Actor:
    name: str  # as the activity log shows it
    role: Who
    leagues: frozenset[str] | None = None  # the slugs that a pass or a co-organizer is good for; None: all
    team: int | None = None  # the one team whose games a pass may score
    organizer_id: int | None = None  # for someone who signed in
    token_id: int | None = None

    def may(self, who: Who, slug: str | None) -> bool:
        return self.role.value >= who.value and (slug is None or self.leagues is None or slug in self.leagues)


UPCARD = Actor("Upcard", Who.ANYONE)


def current_actor() -> Actor:
    actor: Actor = g.get("actor", UPCARD)
    return actor


@contextmanager
def acting_as_upcard() -> Iterator[None]:
    """What Upcard does by itself is not put down to whoever's request set it off."""
    caller, g.actor = current_actor(), UPCARD
    try:
        yield
    finally:
        g.actor = caller
