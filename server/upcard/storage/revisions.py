"""A league's revision: the one number that says whether anything about it has changed."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from blinker import Signal
from sqlalchemy import bindparam, select

from .database import connection
from .models import League

# Sent once a change is durable, so that this worker's viewers need not wait for the next poll.
changed = Signal()

_leagues = League.__table__.c
_COLUMNS = select(_leagues.slug, _leagues.revision, _leagues.next_deadline)
_ONE = _COLUMNS.where(_leagues.slug == bindparam("slug"))


class Revision(NamedTuple):
    slug: str
    number: int
    next_deadline: datetime | None

    def outdated(self, now: datetime) -> bool:
        return self.next_deadline is not None and self.next_deadline <= now


def next_revision(revision: int, now: datetime) -> int:
    """It follows the clock, so that no number comes round again after a restore."""
    return max(revision + 1, int(now.timestamp() * 1000))


def read_revision(slug: str) -> Revision | None:
    row = connection().execute(_ONE, {"slug": slug}).first()
    return Revision(*row) if row else None


def read_revisions(slugs: Collection[str]) -> list[Revision]:
    return [Revision(*row) for row in connection().execute(_COLUMNS.where(_leagues.slug.in_(slugs)))]
