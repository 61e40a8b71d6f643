"""Every later migration is tried on the files in tests/formats. `scripts/keep-format` adds today's."""

import json
import shutil

import pytest

from tests.support import short_night
from tests.support.command_line import upcard
from tests.support.install import Install, rows_of
from tests.support.server import ROOT
from upcard.basics.settings import Settings
from upcard.storage.migrate import formats

pytestmark = pytest.mark.both_databases

FORMATS = ROOT / "tests" / "formats"


def is_whole(settings, kept):
    upcard(settings, "tokens")
    counts = json.loads((kept / "rows.json").read_text())
    assert {name: len(rows) for name, rows in rows_of(settings).items() if name in counts} == counts
    with Install(settings.data_dir, settings.database_url) as install:
        assert short_night.standings(install.api) == short_night.STANDINGS
        (game,) = install.api.get("/api/v1/leagues/short-night/weeks/2")["rounds"][0]["games"]
        assert [line["result"] for line in install.api.get(f"/api/v1/games/{game['id']}")["lines"]] == [
            "made",
            "march",
        ]
        league = short_night.play(install.api, install.clock)
        assert short_night.standings(install.api, league.slug) == short_night.STANDINGS


@pytest.mark.parametrize("name", formats())
def test_a_database_of_every_format_opens(tmp_path, name):
    settings = Settings(tmp_path)
    shutil.copyfile(FORMATS / name / "database.sqlite3", settings.sqlite_file)
    is_whole(settings, FORMATS / name)


@pytest.mark.parametrize("name", formats())
def test_a_backup_of_every_format_restores(tmp_path, new_database, name):
    settings = Settings(tmp_path, new_database())
    upcard(settings, "restore", FORMATS / name / "backup.sqlite3")
    is_whole(settings, FORMATS / name)
