"""Bringing a database up to today's tables.

Alembic is imported only when there is migrating to do: it would add 11 MB to every worker.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, inspect, select

from upcard.basics.refusals import Conflict

from .database import db, snapshot, transaction

if TYPE_CHECKING:
    from alembic.config import Config

MIGRATIONS = Path(__file__).with_name("migrations")
MIGRATION_LOCK = int.from_bytes(b"upcard")
PATIENCE_SECONDS = 600  # for another instance that is migrating


def formats() -> list[str]:
    """Every format that this version can read, oldest first. A migration's file starts with its number."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def format_of(connection: Connection) -> str | None:
    """The last migration that a database has had. An empty one has had none."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(connection: Connection, to: str = "head") -> None:
    from alembic import command

    command.upgrade(alembic_config(connection), to)


def migrate(before_changing: Callable[[], object] | None = None) -> None:
    """Upgrade the database to today's format: all or nothing, and once if several servers start together."""
    with snapshot() as connection:
        if _is_current(format_of(connection)):
            return
    sqlite = db.engine.name == "sqlite"
    if sqlite:
        # SQLite alters a table by copying and dropping it, and the drop would cascade to its children.
        db.session.connection().exec_driver_sql("PRAGMA foreign_keys = OFF")
    try:
        with transaction(patience=PATIENCE_SECONDS) as connection:
            if not sqlite:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'")
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            found = format_of(connection)
            if _is_current(found):
                return
            if found and before_changing:
                before_changing()
            upgrade(connection)
    finally:
        db.engine.dispose()  # or a connection without foreign keys would be used again


def _is_current(found: str | None) -> bool:
    known = formats()
    if found and found not in known:
        raise Conflict("This database was made by a newer Upcard. Upgrade, or restore an older backup.")
    return found == known[-1]
