"""A database that takes no writes answers 503, goes on being read, and loses nothing."""

import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest

from tests.support.server import Server

pytestmark = pytest.mark.both_databases


@contextmanager
def locked(server):
    if file := server.settings.sqlite_file:
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with psycopg.connect(server.settings.database_url) as connection:
            connection.execute("LOCK TABLE leagues IN EXCLUSIVE MODE")
            yield


@contextmanager
def disk_full(server):
    """Permissions would stop neither root nor a file that is open."""
    (worker,) = psutil.Process(server.process.pid).children()
    usual = worker.rlimit(resource.RLIMIT_FSIZE)
    worker.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    worker.rlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(server):
    """As when a host fails over to a standby, or its quota is spent."""
    name = server.settings.database.database
    others = """SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                WHERE datname = %s AND pid <> pg_backend_pid()"""
    with psycopg.connect(server.settings.database_url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        connection.execute(others, [name])
        yield
        connection.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        connection.execute(others, [name])


def loses_nothing(server, trouble):
    night = server.league().night()
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    body = card.taps("b2").next_version()
    with trouble(server), ThreadPoolExecutor(20) as phones:
        refusals = [phones.submit(server.api.refused, 503, "PUT", card.path, body) for _ in range(20)]
        assert night.game(1, "A")["score"] == {"a": 1, "b": 0}
        assert {refusal.result()["code"] for refusal in refusals} == {"unavailable"}
        assert night.round(1)["games"][0]["seen"] == {card.id: 1}
    assert server.api.put(card.path, body)["stored"] == 2
    assert night.game(1, "A")["score"] == {"a": 1, "b": 2}


def test_locked(server):
    loses_nothing(server, locked)


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit another process's files")
def test_sqlite_on_a_full_disk(tmp_path):
    with Server(tmp_path) as server:
        loses_nothing(server.start(), disk_full)


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit another process's files")
def test_with_the_disk_full_a_deadline_still_passes_and_the_organizer_is_told(tmp_path):
    with Server(tmp_path) as server:
        night = server.start().league().night()
        card = night.card(1, "A", "B").taps("a1")
        card.send()
        night.clock(1, "start")
        server.clock.advance(minutes=24)
        assert night.round(1)["games"][0]["status"] == "playing"
        with disk_full(server):
            server.clock.advance(minutes=2)
            assert night.round(1)["games"][0]["status"] == "time_up"
            assert "disk_full" in night.notices()
            assert "is full" in server.api.refused(503, "PUT", card.path, card.next_version())["message"]
            assert server.api.get("/healthz") == {"status": "ok", "disk_is_full": True}
        card.send()
        assert "disk_full" not in night.notices()


def test_postgresql_made_read_only(tmp_path, postgresql):
    with Server(tmp_path, database_url=postgresql.new_database()) as server:
        loses_nothing(server.start(), read_only)
