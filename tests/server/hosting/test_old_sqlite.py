import sqlite3

from sqlalchemy import Engine, event

from tests.support import short_night
from tests.support.install import Install


def test_a_night_needs_nothing_newer_than_the_sqlite_of_rhel_9(tmp_path, monkeypatch):
    """It has 3.34, and RETURNING and DROP COLUMN came in 3.35. SQLAlchemy goes by the version it is told."""
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    statements = []

    def note(_connection, _cursor, statement, *_more):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        with Install(tmp_path) as install:
            short_night.play(install.api, install.clock)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert any("INSERT INTO" in each for each in statements)
    assert [each for each in statements if "RETURNING" in each or "DROP COLUMN" in each] == []
