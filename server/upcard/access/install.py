"""The install's own row."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import text

from upcard.storage.database import db, transaction
from upcard.storage.models import Install

_ENSURE_THE_ROW = text("INSERT INTO install (id) VALUES (1) ON CONFLICT DO NOTHING")


def read_install() -> Install:
    return db.session.get(Install, 1) or Install()


def lock_install() -> Install:
    """Lock the accounts, so that a link can be spent only once. To lock a league too, lock it first."""
    db.session.execute(_ENSURE_THE_ROW)
    return db.session.get_one(Install, 1, with_for_update=True)


@contextmanager
def changing_install() -> Iterator[Install]:
    with transaction():
        yield lock_install()
