import re
import socket
from importlib.metadata import version

import pytest

from tests.support.command_line import complaint, upcard
from tests.support.ports import free_port
from tests.support.signing_in import browser, secret_of
from upcard.basics.settings import Settings
from upcard.basics.times import system_clock
from upcard.hosting import serving

pytestmark = pytest.mark.both_databases


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path / "data")


def test_version_and_help_touch_nothing(settings):
    assert upcard(settings, "--version") == f"upcard {version('upcard')}\n"
    words = set(upcard(settings, "--help").split())
    assert {"serve", "token", "backup", "restore", "reset-password", "UPCARD_DATA_DIR"} <= words
    assert not settings.data_dir.exists()


def test_token_prints_a_token_and_nothing_else_even_on_the_first_run(settings):
    assert re.fullmatch(r"\S{32,}\n", upcard(settings, "token"))


def test_a_token_has_the_owners_rights_until_it_is_revoked(install):
    script = install.api.holding(upcard(install.settings, "token").strip())
    assert len(script.get("/api/v1/tokens")["tokens"]) == 2
    newest, _ = upcard(install.settings, "tokens").splitlines()
    assert newest not in upcard(install.settings, "tokens", "--revoke", newest.split()[0])
    script.refused(401, "GET", "/api/v1/tokens")


def test_a_forgotten_password_is_reset(install):
    install.clock.time = system_clock()  # which the command line goes by
    laptop = browser(install.api.holding(None))
    for password in ("the one that is forgotten", "the one that replaces it"):
        link = upcard(install.settings, "reset-password").split()[-1]
        laptop.post("/api/v1/setup", {"secret": secret_of(link), "password": password})
    laptop.refused(401, "POST", "/api/v1/session", {"password": "the one that is forgotten"})
    assert laptop.post("/api/v1/session", {"password": "the one that replaces it"})["owner"]


def test_a_port_in_use_gets_one_line(settings, monkeypatch):
    monkeypatch.setattr(serving, "PORT_PATIENCE_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert complaint(settings, "serve", PORT=str(port)).startswith(f"Port {port} is already in use.")


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["token"]])
def test_an_unwritable_folder_gets_one_line(tmp_path, command):
    (tmp_path / "file").touch()  # permissions would not stop root
    folder = tmp_path / "file" / "data"
    assert complaint(Settings(folder), *command).startswith(f"Cannot write to {folder} (Not a directory).")


@pytest.mark.parametrize("url", ["nonsense", "mysql://u:hush@127.0.0.1/x", "postgres://u:hush@127.0.0.1:x/y"])
def test_an_unusable_database_url_is_not_repeated(tmp_path, url):
    line = complaint(Settings(tmp_path, url), "token")
    assert line == "DATABASE_URL must look like postgresql://user:password@host/name."


def test_a_database_that_is_down_gets_one_line_without_its_password(tmp_path):
    line = complaint(Settings(tmp_path, f"postgres://u:hush@127.0.0.1:{free_port()}/x"), "token")
    assert "Connection refused" in line
    assert "hush" not in line


def test_a_count_of_proxies_is_a_number(settings):
    assert complaint(settings, "token", UPCARD_PROXIES="yes").startswith("UPCARD_PROXIES is the number")
