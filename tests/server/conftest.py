"""One application for the whole run, emptied after each test."""

import pytest

from tests.support.api import Api
from tests.support.clocks import StoppedClock
from tests.support.league import League
from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.settings import Settings
from upcard.storage.database import Base, transaction
from upcard.storage.migrate import migrate


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    app = create_app(Settings(tmp_path_factory.mktemp("data")), StoppedClock())
    with app.app_context():
        migrate()
    return app


@pytest.fixture
def app(installed):
    yield installed
    installed.extensions["upcard.clock"].time = StoppedClock.START
    installed.extensions.pop("upcard.published", None)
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
