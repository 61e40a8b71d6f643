"""Connecting to SQLite or PostgreSQL, and the two kinds of transaction.

The drivers run in autocommit and every transaction is begun by hand, because their default
transactions lose contended updates silently.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from flask import Flask, current_app, g
from flask_sqlalchemy import SQLAlchemy
from flask_sqlalchemy.session import Session
from gevent import lock, monkey
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import OperationalError

from upcard.basics.refusals import Unavailable

from .tables import Base

LOCK_PATIENCE_SECONDS = 5
LOCK_RETRY_SECONDS = 0.002
POSTGRESQL_WRITERS = 6  # at once, in each worker. The rest of its 15 connections are left to readers

BEGIN_READING = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}
BEGIN_WRITING = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "BEGIN"}
# SQLite reports a quota as a failed write. 53100 is PostgreSQL's disk_full.
DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")
CONNECTION_OPTIONS = {
    # SQLite's own busy wait would freeze every greenlet in the worker.
    "sqlite": {"timeout": 0},
    # A database that vanishes without a word would otherwise be awaited for a quarter of an hour.
    "postgresql": {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 30},
}


class _SharingSession(Session):
    def get_bind(self, *_arguments: Any, **_options: Any) -> Connection:
        return connection()


db = SQLAlchemy(metadata=Base.metadata, session_options={"class_": _SharingSession})


def connection() -> Connection:
    """The request's one connection, which its session shares. Holding two each could drain the pool."""
    held: Connection | None = g.get("connection")
    if held is None:
        held = g.connection = db.engine.connect()
    return held


def let_go(_error: BaseException | None = None) -> None:
    """Close the session and the connection, undoing whatever was not committed."""
    try:
        if _has_a_session():
            db.session.close()
    finally:
        _return_connection()


def _has_a_session() -> bool:
    """Whether this request has used the ORM. A table's hand does not, and is spared making one."""
    return db.session.registry.has()


def _return_connection() -> None:
    if held := g.pop("connection", None):
        held.close()


def connect(app: Flask, url: URL) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # errors are logged, and parameters hold passes
        "pool_pre_ping": not sqlite,
        "pool_use_lifo": True,  # SQLite drops a connection's cache whenever another has written
        "pool_timeout": LOCK_PATIENCE_SECONDS,
        "connect_args": CONNECTION_OPTIONS[url.get_backend_name()],
    }
    # Under gevent, each release of threading's lets other requests in, each with a new connection.
    # Between real threads, gevent's can miss a release and wait for good.
    semaphore = lock.Semaphore if monkey.is_module_patched("threading") else threading.Semaphore
    app.extensions["upcard.writers"] = semaphore(1 if sqlite else POSTGRESQL_WRITERS)
    db.init_app(app)
    app.teardown_appcontext(let_go)
    with app.app_context():
        event.listen(db.engine, "connect", _prepare_sqlite if sqlite else _prepare_postgresql)


def _prepare_sqlite(fresh: sqlite3.Connection, _record: Any) -> None:
    # A Mac's plain fsync leaves data in the drive's cache; fullfsync means nothing elsewhere.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        _patiently(partial(fresh.execute, f"PRAGMA {pragma}"), LOCK_PATIENCE_SECONDS)


def _prepare_postgresql(fresh: Any, _record: Any) -> None:
    fresh.execute(f"SET lock_timeout = '{LOCK_PATIENCE_SECONDS}s'")
    fresh.execute("SET TIME ZONE 'UTC'")
    fresh.commit()


@contextmanager
def snapshot() -> Iterator[Connection]:
    """Reads that all see one moment."""
    try:
        yield _begin(BEGIN_READING, LOCK_PATIENCE_SECONDS)
    finally:
        let_go()


@contextmanager
def transaction(keep: bool = True, patience: float = LOCK_PATIENCE_SECONDS) -> Iterator[Connection]:
    """A write, durable once the block ends. On PostgreSQL the caller must lock what it reads."""
    writers: threading.Semaphore = current_app.extensions["upcard.writers"]
    give_up_at = time.monotonic() + patience
    if not writers.acquire(blocking=False):
        db.session.rollback()
        _return_connection()  # queue without one, or a locked database would starve the readers
        if not writers.acquire(timeout=patience):
            raise Unavailable("The database is busy. Try again in a moment.")
    try:
        yield _begin(BEGIN_WRITING, give_up_at - time.monotonic())
        if keep:
            if _has_a_session():
                db.session.commit()
            connection().commit()
            current_app.extensions["upcard.disk_is_full"] = False
    except OperationalError as error:
        if _error_name(error) in DISK_FULL:
            current_app.extensions["upcard.disk_is_full"] = True
        raise
    finally:
        writers.release()
        let_go()


def disk_is_full() -> bool:
    """Whether this worker's last write failed for want of space."""
    return bool(current_app.extensions.get("upcard.disk_is_full"))


def _error_name(error: Exception) -> str:
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


def _begin(statements: dict[str, str], patience: float) -> Connection:
    if _has_a_session():
        db.session.expire_all()  # whatever was read before the transaction may be stale
    own = connection()
    _patiently(partial(own.exec_driver_sql, statements[own.dialect.name]), patience)
    return own


def _patiently(attempt: Callable[[], object], patience: float) -> None:
    """Wait for another process to let go of SQLite's file."""
    give_up_at = time.monotonic() + patience
    while True:
        try:
            attempt()
        except (OperationalError, sqlite3.OperationalError) as error:
            if not _error_name(error).startswith("SQLITE_BUSY") or time.monotonic() > give_up_at:
                raise
            time.sleep(LOCK_RETRY_SECONDS)
        else:
            return
