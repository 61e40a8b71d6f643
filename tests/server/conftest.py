"""One application on each database for the whole run, emptied after each test."""

import pytest
from sqlalchemy import event

from tests.support.api import Api
from tests.support.clocks import StoppedClock
from tests.support.install import Install, forget_answers
from tests.support.league import League
from tests.support.postgresql import PostgreSQL, programs
from tests.support.signing_in import QUICK_HASH
from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.basics.settings import Settings
from upcard.storage.database import db, transaction
from upcard.storage.migrate import migrate
from upcard.storage.tables import Base


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    monkeypatch.setattr("upcard.access.passwords.HASH_METHOD", QUICK_HASH)


@pytest.fixture(scope="session")
def postgresql():
    if not programs():
        pytest.skip("PostgreSQL's server is not installed")
    cluster = PostgreSQL().start()
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    """Gives the DATABASE_URL of an empty database: for SQLite, none."""
    if request.param == "sqlite":
        return lambda: None
    return request.getfixturevalue("postgresql").new_database


@pytest.fixture(scope="session")
def installed(tmp_path_factory, new_database):
    app = create_app(Settings(tmp_path_factory.mktemp("data"), new_database()), StoppedClock())
    with app.app_context():
        if db.engine.name == "sqlite":  # waiting for the disk is tested in faults/, on real servers
            event.listen(db.engine, "connect", lambda fresh, _: fresh.execute("PRAGMA synchronous = OFF"))
        migrate()
    return app


@pytest.fixture
def install(tmp_path):
    """One of the test's own, on SQLite."""
    with Install(tmp_path / "data") as own:
        yield own


@pytest.fixture
def app(installed):
    yield installed
    installed.extensions["upcard.clock"].time = StoppedClock.START
    forget_answers(installed)
    with installed.app_context(), transaction() as connection:
        for table in reversed(Base.metadata.sorted_tables):
            connection.execute(table.delete())


@pytest.fixture
def clock(app):
    return app.extensions["upcard.clock"]


@pytest.fixture
def stranger(app):
    return Api.in_process(app)


@pytest.fixture
def owner(app, stranger):
    with app.app_context():
        return stranger.holding(issue_token())


@pytest.fixture
def new_league(owner, clock):
    """`new_league("ABCDE", games_per_night=2)`"""
    return lambda teams="ABCD", **options: League(owner, clock, teams, **options)


@pytest.fixture
def league(new_league):
    """Teams A, B, C and D, under the default rules."""
    return new_league()


@pytest.fixture
def night(league):
    return league.night(1)
