"""Opening an install: its folder, its database and today's tables. It loads none of the API."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from upcard.backups.shelf import shelve
from upcard.basics.refusals import Unavailable
from upcard.basics.settings import Settings
from upcard.basics.times import Clock, system_clock
from upcard.storage.bare_app import bare_app
from upcard.storage.database import db, let_go
from upcard.storage.migrate import migrate


@contextmanager
def connected(settings: Settings, clock: Clock = system_clock) -> Iterator[None]:
    """Connect to the database, and leave its tables as they are."""
    if settings.sqlite_file:
        _check_writable(settings.sqlite_file)
    with bare_app(settings, clock).app_context():
        try:
            yield
        finally:
            let_go()
            db.engine.dispose()


@contextmanager
def opened(settings: Settings, clock: Clock = system_clock) -> Iterator[None]:
    """Connect to the database and migrate it, after a backup if its tables are older."""
    with connected(settings, clock):
        migrate(before_changing=partial(shelve, "before-upgrade"))
        yield


def _check_writable(database: Path) -> None:
    try:
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=database.parent).close()
    except OSError as error:
        raise Unavailable(
            f"Cannot write to {database.parent} ({error.strerror}). Set UPCARD_DATA_DIR to a folder of yours."
        ) from error
