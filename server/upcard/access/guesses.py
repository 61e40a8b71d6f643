"""Slowing down whoever guesses at a password or a typed code.

A whole pub shares one address, so only wrong guesses count, and they count against three ever wider sources.
A joker's phone or a script runs out of its own tries long before the address does.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from math import ceil

from sqlalchemy import delete, select

from upcard.basics import limits
from upcard.basics.refusals import TooOften
from upcard.basics.times import now
from upcard.storage.database import db, transaction
from upcard.storage.models import Guess

WINDOW = timedelta(minutes=limits.GUESS_MINUTES)


@contextmanager
def guess(allowed: Mapping[str, int]) -> Iterator[None]:
    """Count a wrong guess if the block raises, and refuse a source that has made all that it is `allowed`."""
    _check(allowed)
    # It is counted before it is tried, or many sent at once would all get in under the limit.
    with transaction():
        db.session.execute(delete(Guess).where(Guess.at <= now() - WINDOW))
        rows = [Guess(source=source, at=now()) for source in allowed]
        db.session.add_all(rows)
        db.session.flush()
        ids = [row.id for row in rows]
    try:
        _check({source: most + 1 for source, most in allowed.items()})
    except TooOften:
        _forget(ids)
        raise
    yield
    _forget(ids)


def _check(allowed: Mapping[str, int]) -> None:
    for source, most in allowed.items():
        recent = select(Guess.at).where(Guess.source == source, Guess.at > now() - WINDOW)
        if oldest := db.session.scalar(recent.order_by(Guess.at.desc()).offset(most - 1).limit(1)):
            seconds = ceil((oldest + WINDOW - now()).total_seconds())
            wait = "a minute" if seconds <= 60 else f"{ceil(seconds / 60)} minutes"
            raise TooOften(f"Too many wrong tries. Try again in {wait}.", fields={"retry_after": seconds})


def _forget(ids: list[int]) -> None:
    with transaction():
        db.session.execute(delete(Guess).where(Guess.id.in_(ids)))
