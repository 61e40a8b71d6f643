"""The Procfile and app.json, as a host uses them."""

import json
import shlex
import signal
import socket
import sys

import pytest

from tests.support.api import Api
from tests.support.install import Install
from tests.support.server import ROOT, Server
from tests.support.signing_in import PASSWORD, browser
from upcard.hosting import gunicorn_config

pytestmark = pytest.mark.both_databases

CODE = "a code made up for the settings page"
ROUTER = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "198.51.100.1, 203.0.113.9"}


def deploy(server):
    program, *arguments = shlex.split((ROOT / "Procfile").read_text().removeprefix("web:"))
    server.environment |= {"PORT": str(server.port), "DYNO": "web.1"}
    return server.start([sys.executable, "-m", program, *arguments, "--host", "127.0.0.1"])


def test_an_owner_with_no_terminal_sets_up_and_stays_signed_in_across_a_restart(tmp_path, postgresql):
    asked = json.loads((ROOT / "app.json").read_text())["env"]
    answers = {name: setting.get("value", CODE) for name, setting in asked.items()}
    with Server(tmp_path, database_url=postgresql.new_database(), **answers) as server:
        laptop = browser(Api.at(deploy(server).url))
        assert laptop.post("/api/v1/setup", {"secret": CODE, "password": PASSWORD})["owner"]
        server.stop()
        server.start()
        assert laptop.get("/api/v1/session")["owner"]
    assert not server.settings.data_dir.exists()
    assert "WARNING" not in server.log.read_text()


@pytest.mark.parametrize(
    ("proxies", "scheme", "visitor"), [("", "http", "127.0.0.1"), ("1", "https", "203.0.113.9")]
)
def test_proxy_headers_are_believed_only_when_told(tmp_path, proxies, scheme, visitor):
    with Server(tmp_path, UPCARD_PROXIES=proxies) as server:
        league = server.start().league("")
        issued = server.api.call("POST", f"{league.path}/passes", {}, ROUTER).json
    assert issued["url"].startswith(f"{scheme}://")
    assert f"INFO {visitor} POST {league.path}/passes 201 " in server.log.read_text()


def test_a_connection_is_kept_for_longer_than_a_routers_90_seconds():
    assert gunicorn_config.keepalive > 90


def test_a_visitor_who_came_by_http_is_sent_to_https(tmp_path, stranger):
    plain = {"X-Forwarded-Proto": "http", "Host": "euchre.example.org"}
    with Install(tmp_path, proxies=1) as hosted:
        answer = hosted.api.call("GET", "/l/monday?week=2", headers=plain)
        assert (answer.status, answer.headers["Location"]) == (
            308,
            "https://euchre.example.org/l/monday?week=2",
        )
        assert hosted.api.call("GET", "/table", headers=ROUTER).status == 200
        assert hosted.api.call("GET", "/table").status == 200
        assert hosted.api.call("GET", "/healthz", headers=plain).status == 200
        # What was already at work on http carries on.
        assert hosted.api.call("GET", "/api/v1/session", headers=plain | {"X-Upcard": "1"}).status == 200
        own_address = {"public_address": "http://euchre.example.org"}
        assert hosted.api.call("PUT", "/api/v1/address", own_address, plain).status == 200
        assert hosted.api.call("GET", "/table", headers=plain).status == 200
    assert stranger.call("GET", "/table", headers=plain).status == 200  # no proxy is trusted


def test_sigterm_ends_the_streams_and_the_log_holds_no_secret(tmp_path):
    with Server(tmp_path, UPCARD_SETUP_CODE=CODE, GUNICORN_CMD_ARGS="--access-logfile -") as server:
        league = server.start().league("AB")
        issued = league.issue_pass()
        browser(Api.at(server.url)).post("/api/v1/setup", {"secret": CODE, "password": PASSWORD})
        league.night().card(1, "A", "B", server.api.holding(issued["token"])).taps("a1").send()
        server.api.refused(404, "GET", f"/api/v1/{issued['token']}%0Aforged?code={issued['code']}")
        viewers = [server.follow(league) for _ in range(3)]
        with socket.create_connection(("127.0.0.1", server.port)):  # as a browser keeps one, idle
            league.night().read()
            server.process.send_signal(signal.SIGTERM)
            assert [list(viewer) for viewer in viewers] == [[], [], []]  # a stream that is cut off raises
            assert server.process.wait() == 0
    log = server.log.read_text()
    assert "GET /api/v1/pass_[hidden]%0Aforged 404" in log
    secrets = (CODE, PASSWORD, server.api.token, issued["token"], issued["code"], "Traceback")
    assert [each for each in secrets if each in log] == []
