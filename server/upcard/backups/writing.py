"""Writing a backup of one moment, while others go on writing."""

import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from upcard.basics.refusals import Invalid, NotFound, Unavailable
from upcard.basics.settings import current_settings
from upcard.storage.database import BEGIN_READING, db
from upcard.storage.migrate import format_of, upgrade

from .copying import copy_everything, opened_file, table_names

PAGES_AT_A_TIME = 1000


def write_backup(path: Path) -> None:
    """Copy the database to a file that appears whole or not at all, and that only its owner can read."""
    live = current_settings().sqlite_file
    if live and path.resolve() in (live, Path(f"{live}-wal"), Path(f"{live}-shm")):
        raise Invalid(f"{path} is the database itself. Choose another file for the backup.")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".upcard-") as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            _copy_to(draft)
            _flush(draft, os.O_RDWR)
            draft.replace(path)
        if sys.platform != "win32":  # which cannot open a folder
            _flush(path.parent, os.O_RDONLY)
    except OSError as error:
        raise Unavailable(f"Cannot write {path} ({error.strerror}).") from error
    except sqlite3.Error as error:
        raise Unavailable(f"Cannot back up to {path} ({error}).") from error


def _copy_to(draft: Path) -> None:
    # A connection of its own, since the caller's may be holding writers off.
    with db.engine.connect() as source:
        source.exec_driver_sql(BEGIN_READING[source.dialect.name])
        found = format_of(source)
        if found is None:
            where = current_settings().sqlite_file or "The database"
            raise NotFound(f"{where} is empty. Are UPCARD_DATA_DIR and DATABASE_URL those of the server?")
        if source.dialect.name == "sqlite":
            _copy_pages(source, draft)
        else:
            with opened_file(draft) as target:
                target.exec_driver_sql("PRAGMA synchronous = OFF")  # flushed once, at the end
                upgrade(target, found)
                copy_everything(source, target, table_names(target))


def _copy_pages(source: Connection, draft: Path) -> None:
    with closing(sqlite3.connect(draft)) as target:
        source.connection.backup(target, pages=PAGES_AT_A_TIME, progress=_let_requests_in)
        target.execute("PRAGMA journal_mode = DELETE")  # one file, readable on a read-only disk


def _let_requests_in(*_progress: int) -> None:
    time.sleep(0.001)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
