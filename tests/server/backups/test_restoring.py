import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import short_night
from tests.support.command_line import complaint, upcard
from tests.support.install import Install, rows_of
from upcard.access.address import note_machine_address
from upcard.basics.settings import Settings

pytestmark = pytest.mark.both_databases


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """An install, and a backup of it."""
    folder = tmp_path_factory.mktemp("played")
    with Install(folder) as install:
        short_night.play(install.api, install.clock)
        upcard(install.settings, "backup", folder / "backup")
        yield install, folder / "backup"


def test_under_a_running_server_it_keeps_what_it_replaces(app, league, night, tmp_path):
    settings = app.extensions["upcard.settings"]
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    upcard(settings, "backup", tmp_path / "backup")
    card.taps("b2").send()
    late_team, revision, replaced = league.add_team("E"), night.read()["revision"], rows_of(settings)

    kept = upcard(settings, "restore", tmp_path / "backup").splitlines()[-1].partition(" is in ")[2]
    assert night.round(1)["games"][0]["score"] == {"a": 1, "b": 0}
    assert night.read()["revision"] > revision
    assert league.add_team("F") > late_team  # a phone may remember E by its id
    assert card.api.put(card.path, card.body)["game"]["score"] == {"a": 1, "b": 2}

    upcard(settings, "restore", kept)
    assert rows_of(settings) == replaced


def test_the_owner_restores_from_the_browser_after_seeing_what_would_change(app, owner, league, new_league):
    backup = owner.call("GET", "/api/v1/backup").content
    new_league(name="Later League")
    with app.app_context():
        note_machine_address("http://192.168.1.57:8000")

    seen = owner.put("/api/v1/backup?preview=true", backup)
    names = {which: [each["name"] for each in leagues] for which, leagues in seen.items()}
    assert names["restored"] == ["Test League"]
    assert sorted(names["replaced"]) == ["Later League", "Test League"]
    for broken, fault in {b"": "is not an Upcard backup", backup[:20_000]: "is damaged"}.items():
        error = owner.refused(422, "PUT", "/api/v1/backup", broken)
        assert error["message"] == f"That file {fault}. Nothing was changed."
    assert len(owner.get("/api/v1/leagues")["leagues"]) == 2

    assert owner.put("/api/v1/backup", backup) == seen
    assert [each["name"] for each in owner.get("/api/v1/leagues")["leagues"]] == ["Test League"]
    assert league.issue_pass()["url"].startswith("http://192.168.1.57:8000/")  # today's, not the backup's
    assert list(app.extensions["upcard.settings"].backups_dir.glob("before-restore-*"))


def test_an_install_moves_to_postgresql_and_back_whole(played, postgresql, tmp_path):
    first, backup = played
    with Install(tmp_path / "host", postgresql.new_database()) as hosted:
        upcard(hosted.settings, "restore", backup)
        assert rows_of(hosted.settings) == rows_of(first.settings)
        hosted.api = hosted.api.holding(first.api.token)
        assert short_night.standings(hosted.api) == short_night.STANDINGS
        league = short_night.play(hosted.api, hosted.clock)  # every sequence has moved past its rows
        removed = league.add_team("Gone")
        hosted.api.delete(f"{league.path}/teams/{removed}")
        upcard(hosted.settings, "backup", tmp_path / "backup")
        with Install(tmp_path / "laptop") as laptop:
            upcard(laptop.settings, "restore", tmp_path / "backup")
            assert rows_of(laptop.settings) == rows_of(hosted.settings)
            league.api = laptop.api.holding(first.api.token)
            assert league.add_team("New") > removed


def edited(sql):
    def edit(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(sql)

    return edit


SPOILED = {
    "missing": (Path.unlink, "No such file"),
    "empty": (lambda file: file.write_bytes(b""), "is not an Upcard backup"),
    "a spreadsheet": (lambda file: file.write_text("week,team\n" * 9), "is not an Upcard backup"),
    "another program's": (edited("DROP TABLE alembic_version"), "is not an Upcard backup"),
    "newer": (edited("UPDATE alembic_version SET version_num = 'future'"), "was made by a newer Upcard"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "is damaged"),
    "a table short": (edited("DROP TABLE card_versions"), "is damaged"),
    "orphans": (edited("DELETE FROM teams"), "is damaged"),
    "garbled": (edited("UPDATE cards SET contents = '{'"), "is damaged"),
}


@pytest.mark.parametrize(("spoil", "why"), SPOILED.values(), ids=SPOILED)
def test_a_bad_file_changes_nothing(played, tmp_path, spoil, why):
    install, backup = played
    before = rows_of(install.settings)
    (file := tmp_path / "file").write_bytes(backup.read_bytes())
    spoil(file)
    assert why in complaint(install.settings, "restore", file)
    assert rows_of(install.settings) == before


def test_a_damaged_database_is_moved_aside(played, tmp_path):
    install, backup = played
    settings = Settings(tmp_path)
    settings.sqlite_file.write_bytes(wreck := backup.read_bytes()[:50_000])
    upcard(settings, "restore", backup)
    assert rows_of(settings) == rows_of(install.settings)
    assert [each.read_bytes() for each in settings.backups_dir.glob("*.sqlite3")] == [wreck]


def test_a_database_copied_by_hand_brings_its_latest_hands(install, tmp_path):
    install.league().night().beats(1, "A", "B")
    upcard(elsewhere := Settings(tmp_path / "elsewhere"), "restore", install.settings.sqlite_file)
    assert rows_of(elsewhere) == rows_of(install.settings)
