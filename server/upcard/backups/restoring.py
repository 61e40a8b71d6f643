"""Putting a backup in place of everything, in one transaction, so that a server may stay running."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, func, insert, select, update
from sqlalchemy.exc import DatabaseError, OperationalError, SQLAlchemyError

from upcard.basics.refusals import Invalid
from upcard.basics.settings import current_settings
from upcard.basics.times import now
from upcard.storage.database import db, snapshot, transaction
from upcard.storage.migrate import format_of, formats, migrate, upgrade
from upcard.storage.models import Install, League
from upcard.storage.revisions import next_revision
from upcard.storage.tables import Base

from .copying import copy_everything, opened_file
from .shelf import place_for, shelve

SQLITE_HEADER = b"SQLite format 3\0"
PATIENCE_SECONDS = 60


def restore(file: Path) -> Path | None:
    """Replace everything with the backup. Gives where the replaced data is kept, if there was any."""
    with _checked(file, str(file)) as backup:
        kept = _set_aside_if_unusable()
        with snapshot() as live:
            in_use = format_of(live) is not None
        migrate(before_changing=lambda: shelve("before-upgrade"))
        with transaction(patience=PATIENCE_SECONDS) as live:
            _hold_writers_off(live)
            if in_use:
                kept = shelve("before-restore")
            latest = max(each.scalar(select(func.max(League.revision))) or 0 for each in (live, backup))
            # Where phones reach this machine today is no part of what is restored.
            address = live.scalar(select(Install.machine_address))
            copy_everything(backup, live, list(Base.metadata.tables))
            if not live.execute(update(Install).values(machine_address=address)).rowcount and address:
                live.execute(insert(Install).values(id=1, machine_address=address))
            # Viewers and caches take only a higher revision for news.
            live.execute(update(League).values(revision=next_revision(latest, now())))
    return kept


def contents_of(file: Path, called: str) -> list[tuple[str, datetime]]:
    """Check a backup as `restore` does, and give each league's name and when it last changed."""
    with _checked(file, called) as backup:
        return _leagues_in(backup)


def live_contents() -> list[tuple[str, datetime]]:
    with snapshot() as live:
        return _leagues_in(live)


def _leagues_in(database: Connection) -> list[tuple[str, datetime]]:
    leagues = database.execute(select(League.name, League.revision).order_by(League.revision.desc()))
    return [(name, datetime.fromtimestamp(revision / 1000, UTC)) for name, revision in leagues]


@contextmanager
def _checked(file: Path, called: str) -> Iterator[Connection]:
    """A sound copy of the file in today's format. The file itself is never changed."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "backup")
        try:
            shutil.copyfile(file, copy)
            if Path(f"{file}-wal").exists():  # a database copied by hand has its latest hands there
                shutil.copyfile(f"{file}-wal", f"{copy}-wal")
        except OSError as error:
            raise Invalid(f"Cannot read {file} ({error.strerror}). Nothing was changed.") from error
        _check_and_upgrade(copy, called)
        with opened_file(copy) as backup:
            yield backup


def _check_and_upgrade(copy: Path, called: str) -> None:
    def refusal(fault: str) -> Invalid:
        return Invalid(f"{called} {fault}. Nothing was changed.")

    with copy.open("rb") as opened:
        if opened.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
            raise refusal("is not an Upcard backup")
    try:
        with opened_file(copy) as backup:
            if not _is_sound(backup):
                raise refusal("is damaged")
            found = format_of(backup)
            if found is None:
                raise refusal("is not an Upcard backup")
            if found not in formats():
                raise refusal("was made by a newer Upcard")
            upgrade(backup)
            for table in Base.metadata.sorted_tables:
                for _row in backup.execute(table.select()):
                    pass  # every value must read back as the models expect
    except (SQLAlchemyError, ValueError, TypeError, KeyError) as error:
        raise refusal("is damaged") from error


def _is_sound(connection: Connection) -> bool:
    return (
        connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        and connection.exec_driver_sql("PRAGMA foreign_key_check").first() is None
    )


def _set_aside_if_unusable() -> Path | None:
    """Move a SQLite file that is damaged or too new out of the way, as it is, and give its new place."""
    file = current_settings().sqlite_file
    if file is None:
        return None
    try:
        with snapshot() as live:
            if _is_sound(live) and format_of(live) in (None, *formats()):
                return None
    except OperationalError:
        raise  # locked or unwritable, but not damaged
    except DatabaseError:
        pass
    db.engine.dispose()
    place = place_for("unusable")
    for suffix in ("", "-wal", "-shm"):
        if Path(f"{file}{suffix}").exists():
            shutil.move(f"{file}{suffix}", f"{place}{suffix}")
    return place


def _hold_writers_off(live: Connection) -> None:
    """Lock every table, so that no scorecard is acknowledged between keeping the rows and deleting them."""
    if live.dialect.name == "postgresql":
        names = ", ".join(f'"{table.name}"' for table in Base.metadata.sorted_tables)
        live.exec_driver_sql(f"LOCK TABLE leagues, {names} IN EXCLUSIVE MODE")
