"""Opening a league to read or to change. Every use case runs inside one of these two."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from upcard.basics.refusals import NotYet, Unavailable
from upcard.basics.times import now
from upcard.state.lookups import no_such_league
from upcard.storage.database import db, disk_is_full, let_go, snapshot, transaction
from upcard.storage.errors import OUTAGES
from upcard.storage.models import League
from upcard.storage.revisions import Revision, changed, next_revision, read_revision

from .settling import settle


@contextmanager
def changing(slug: str, keep: bool = True) -> Iterator[League]:
    """Lock a league, and afterwards settle all that follows from the change. `keep=False` is a rehearsal."""
    not_yet = None
    with transaction(keep):
        league = db.session.scalar(select(League).where(League.slug == slug).with_for_update(key_share=True))
        if league is None:
            raise no_such_league()
        try:
            yield league
        except NotYet as refusal:
            not_yet = refusal
        if keep:
            settle(league)
            league.revision = next_revision(league.revision, now())
    changed.send(slug)
    if not_yet:
        raise not_yet


@contextmanager
def reading(slug: str) -> Iterator[League]:
    """A league as it stands at one moment."""
    current_revision(slug)
    with snapshot():
        league = db.session.scalar(select(League).where(League.slug == slug))
        if league is None:
            raise no_such_league()
        yield league


def current_revision(slug: str) -> int:
    revision = read_revision(slug)
    let_go()  # a reader that goes on to queue must not keep a connection from the tables
    if revision is None:
        raise no_such_league()
    return catch_up(revision)


def catch_up(revision: Revision) -> int:
    """A deadline that passes is a change like any other, made by whoever notices it first."""
    if not revision.outdated(now()):
        return _unsaved(revision) if disk_is_full() else revision.number
    try:
        with changing(revision.slug):
            pass
    except (Unavailable, *OUTAGES):
        return _unsaved(revision)
    return current_revision(revision.slug)


def _unsaved(revision: Revision) -> int:
    """Reading goes on while nothing can be written, with a number that moves on by itself."""
    time = now()
    return next_revision(revision.number, time.replace(second=time.second - time.second % 5, microsecond=0))
