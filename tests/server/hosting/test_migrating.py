import shutil
from contextlib import closing
from sqlite3 import connect

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.support import short_night
from tests.support.command_line import complaint, upcard
from tests.support.forking import race
from tests.support.install import Install, rows_of
from tests.support.server import environment_for
from upcard.basics.settings import Settings
from upcard.hosting.startup import connected
from upcard.storage import migrate
from upcard.storage.database import snapshot
from upcard.storage.tables import Base

pytestmark = pytest.mark.both_databases

NEXT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{latest}"

def upgrade():
    with op.batch_alter_table("leagues") as leagues:  # on SQLite, this copies the table and drops it
        leagues.alter_column("timezone", nullable=True)
    {then}
"""


@pytest.fixture
def played(tmp_path, new_database):
    with Install(tmp_path / "data", new_database()) as install:
        short_night.play(install.api, install.clock)
    return install.settings


@pytest.fixture
def release_a_migration(tmp_path, monkeypatch):
    def release(then=""):
        folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "9999_next.py").write_text(
            NEXT.format(latest=migrate.formats()[-1], then=then)
        )
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)

    return release


def stored_format(settings):
    with connected(settings), snapshot() as connection:
        return migrate.format_of(connection)


def test_the_migrations_make_the_tables_of_the_models(app):
    with app.app_context(), snapshot() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_instances_that_start_together_migrate_once(tmp_path, new_database):
    settings = Settings(tmp_path, new_database())
    assert race(3, environment_for(settings), "token") == [0, 0, 0]
    assert len(rows_of(settings)["tokens"]) == 3


def test_an_upgrade_is_backed_up_first_and_keeps_every_row(played, release_a_migration, monkeypatch):
    before, old = rows_of(played), stored_format(played)
    release_a_migration()
    for _ in range(2):
        upcard(played, "tokens")
    assert (stored_format(played), rows_of(played)) == ("9999", before)
    (backup,) = played.backups_dir.glob("before-upgrade-*")
    with closing(connect(backup)) as file:
        assert file.execute("SELECT version_num FROM alembic_version").fetchall() == [(old,)]
    upcard(played, "restore", backup)
    assert (stored_format(played), rows_of(played)) == ("9999", before)

    monkeypatch.undo()
    assert "made by a newer Upcard" in complaint(played, "token")


def test_a_migration_that_fails_changes_nothing(played, release_a_migration):
    before, old = rows_of(played), stored_format(played)
    release_a_migration(then="op.execute('DELETE FROM card_versions'); op.execute('SELECT * FROM nowhere')")
    assert "nowhere" in complaint(played, "token")
    assert (stored_format(played), rows_of(played)) == (old, before)


def test_an_upgrade_is_undone_by_restoring_its_backup(install, release_a_migration, monkeypatch):
    install.league()
    before = rows_of(install.settings)
    release_a_migration()
    upcard(install.settings, "tokens")
    monkeypatch.undo()
    upcard(install.settings, "restore", *install.settings.backups_dir.glob("before-upgrade-*"))
    assert rows_of(install.settings) == before
