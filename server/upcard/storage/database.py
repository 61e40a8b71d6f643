"""Connecting to SQLite or PostgreSQL, and the two kinds of transaction.

The drivers run in autocommit and every transaction is begun by hand, because their default
transactions lose contended updates silently.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, MetaData, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import DeclarativeBase

from .columns import UtcTime

LOCK_PATIENCE_SECONDS = 5
LOCK_RETRY_SECONDS = 0.002

# Unless told otherwise SQLite reuses a deleted row's id, and phones remember ids.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map = {datetime: UtcTime}  # noqa: RUF012


db = SQLAlchemy(metadata=Base.metadata)


def connect(app: Flask, url: URL) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # errors are logged, and parameters hold passes
        "pool_pre_ping": not sqlite,
        # SQLite's own busy wait would freeze every greenlet in the worker.
        "connect_args": {"timeout": 0} if sqlite else {"connect_timeout": LOCK_PATIENCE_SECONDS},
    }
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _prepare_sqlite if sqlite else _prepare_postgresql)


def _prepare_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgresql(connection: Any, _record: Any) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_PATIENCE_SECONDS}s'")
    connection.execute("SET TIME ZONE 'UTC'")
    connection.commit()


@contextmanager
def snapshot() -> Iterator[Connection]:
    """Reads that all see one moment."""
    try:
        yield _begin(sqlite="BEGIN", postgresql="BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    finally:
        db.session.close()


@contextmanager
def transaction(keep: bool = True) -> Iterator[Connection]:
    """A write, durable once the block ends. On PostgreSQL the caller must lock what it reads."""
    try:
        yield _begin(sqlite="BEGIN IMMEDIATE", postgresql="BEGIN")
        if keep:
            db.session.commit()
    finally:
        db.session.close()


def _begin(**statements: str) -> Connection:
    db.session.expire_all()  # whatever was read before the transaction may be stale
    give_up_at = time.monotonic() + LOCK_PATIENCE_SECONDS
    while True:
        try:
            connection = db.session.connection()
            connection.exec_driver_sql(statements[connection.dialect.name])
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            if not busy or time.monotonic() > give_up_at:
                raise
            time.sleep(LOCK_RETRY_SECONDS)
        else:
            return connection
