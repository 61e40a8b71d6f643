"""An install of a test's own, called in this process."""

from tests.support.api import Api
from tests.support.clocks import StoppedClock
from tests.support.league import League, delete_leagues
from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.basics.settings import Settings
from upcard.hosting.startup import connected, opened
from upcard.storage.database import db, snapshot
from upcard.storage.tables import Base


class Install:
    def __init__(self, folder, database_url=None, **settings):
        self.settings, self.clock = Settings(folder, database_url, **settings), StoppedClock()
        with opened(self.settings, self.clock):
            token = issue_token()
        self.app = create_app(self.settings, self.clock)
        self.api = Api.in_process(self.app).holding(token)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        with self.app.app_context():
            db.engine.dispose()

    def delete_leagues(self):
        forget_answers(self.app)
        delete_leagues(self.api)

    def league(self, teams="ABCD", **options):
        return League(self.api, self.clock, teams, **options)


def forget_answers(app):
    """On a stopped clock, the next test's league would have the same revisions as the last."""
    app.extensions.pop("upcard.published", None)
    app.extensions["upcard.live"].feeds.clear()


def rows_of(settings):
    """Everything stored, as the models read it, but for the revisions that a restore raises."""
    with connected(settings), snapshot() as connection:
        return {
            table.name: [
                {name: value for name, value in row.items() if name != "revision"}
                for row in connection.execute(table.select().order_by(*table.primary_key)).mappings()
            ]
            for table in Base.metadata.sorted_tables
        }
