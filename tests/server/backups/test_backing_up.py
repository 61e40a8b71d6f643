import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from tests.support.command_line import complaint, upcard
from tests.support.server import eventually
from upcard.backups import shelf
from upcard.basics.settings import Settings

pytestmark = pytest.mark.both_databases


def query(backup, sql):
    with closing(sqlite3.connect(backup)) as file:
        return file.execute(sql).fetchall()


def close_a_night(league):
    league.night().beats(1, "A", "B")
    return league.night().close()


@pytest.fixture(autouse=True)
def _closing_waits_for_its_backup(monkeypatch):
    monkeypatch.setattr(shelf, "WAIT_SECONDS", None)


def test_a_backup_is_of_one_moment_while_hands_arrive(app, night, tmp_path):
    card, enough = night.card(1, "A", "B").taps("a1"), Event()

    def keep_sending():
        while not enough.is_set():
            card.send()

    with ThreadPoolExecutor() as phone:
        sending = phone.submit(keep_sending)
        try:
            for _ in range(3):
                acknowledged = card.body["version"] + 1
                eventually(lambda at_least=acknowledged: card.body["version"] > at_least)
                upcard(app.extensions["upcard.settings"], "backup", backup := tmp_path / "backup")
                ((version, held),) = query(
                    backup, "SELECT version, (SELECT count(*) FROM card_versions) FROM cards"
                )
                assert version == held >= acknowledged
        finally:
            enough.set()
        sending.result()
    assert [(each.name, each.stat().st_mode & 0o777) for each in tmp_path.iterdir()] == [("backup", 0o600)]


def test_the_owner_downloads_one(owner, league, tmp_path):
    answer = owner.call("GET", "/api/v1/backup")
    assert answer.headers["Content-Disposition"] == "attachment; filename=upcard-2027-01-12.sqlite3"
    assert answer.headers["Cache-Control"] == "no-store"
    (tmp_path / "download").write_bytes(answer.content)
    upcard(Settings(tmp_path / "elsewhere"), "restore", tmp_path / "download")
    assert query(tmp_path / "elsewhere/upcard.sqlite3", "SELECT slug FROM leagues") == [(league.slug,)]


def test_closing_a_night_makes_one_and_only_the_latest_are_kept(install, monkeypatch):
    monkeypatch.setattr(shelf, "KEPT", 2)
    for _ in range(3):
        close_a_night(install.league("AB", games_per_night=1))
    closed = "SELECT count(*) FROM weeks WHERE status = 'closed'"
    assert [query(each, closed) for each in sorted(install.settings.backups_dir.iterdir())] == [
        [(2,)],
        [(3,)],
    ]


def test_a_backup_that_fails_does_not_fail_the_close(install, caplog):
    install.settings.backups_dir.touch()
    assert close_a_night(install.league("AB", games_per_night=1))["status"] == "closed"
    assert "The night is closed, but its backup failed: Cannot keep a backup in" in caplog.text


def test_a_backup_that_cannot_be_made_says_why(install, tmp_path):
    assert "is the database itself" in complaint(install.settings, "backup", install.settings.sqlite_file)
    assert "No such file or directory" in complaint(install.settings, "backup", tmp_path / "nowhere/backup")


def test_an_empty_install_does_not_overwrite_a_good_backup(tmp_path):
    (backup := tmp_path / "backup").write_text("last week's")
    assert "is empty" in complaint(Settings(tmp_path / "mistyped"), "backup", backup)
    assert backup.read_text() == "last week's"
