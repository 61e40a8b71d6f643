import os
import re
import socket
import subprocess
import sys
import time

import pytest

from tests.support.api import Api
from tests.support.server import PATIENCE_SECONDS, Server
from tests.support.signing_in import browser


@pytest.fixture
def start_demo(tmp_path):
    """Run by someone whose environment names a real league's data."""
    (tmp_path / "temporary").mkdir()
    environment = os.environ | {
        "PORT": "",
        "TMPDIR": str(tmp_path / "temporary"),
        "UPCARD_DATA_DIR": str(tmp_path / "real"),
        "DATABASE_URL": f"sqlite:///{tmp_path}/real.sqlite3",
    }
    started = []

    def start(**settings):
        command = [sys.executable, "-m", "upcard", "demo"]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        started.append(subprocess.Popen(command, env=environment | settings, **output))
        return started[-1]

    yield start
    for demo in started:
        demo.terminate()
        demo.wait()


def greeting(demo):
    text = ""
    for line in demo.stdout:
        text += line
        if "Ctrl+C" in line:
            return text
    pytest.fail(text)


def test_the_demo_prints_working_links_plays_by_itself_and_leaves_nothing(start_demo, tmp_path):
    demo = start_demo()
    printed = greeting(demo)
    port = int(re.search(r"http://127.0.0.1:(\d+)/board", printed)[1])

    site = f"http://127.0.0.1:{port}"
    stranger = Api.at(site)
    for path in ("/board/demo", "/l/demo", "/organizer/demo"):
        assert site + path in printed
    password = re.search(r"password is (\S+)", printed)[1]
    organizer = browser(stranger)
    assert organizer.post("/api/v1/session", {"password": password})["owner"]
    organizer.post("/api/v1/leagues/demo/weeks/5/rounds/1/clock", {"action": "start"})
    team = stranger.holding(re.search(r"/table#pass=(\S+)", printed)[1]).get("/api/v1/pass")["team"]

    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        games = stranger.get("/api/v1/leagues/demo/weeks/5")["rounds"][0]["games"]
        if any(game["status"] == "playing" for game in games):
            break
        assert time.monotonic() < give_up_at, "no hand was played"
        time.sleep(0.2)
    assert [game["status"] for game in games if team in game["teams"].values()] == ["waiting"]

    demo.terminate()
    assert (demo.communicate()[0], demo.returncode) == ("", 0)
    assert [path.name for path in tmp_path.rglob("*")] == ["temporary"]
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_a_port_in_use_gets_one_clear_line_and_the_server_on_it_is_left_alone(start_demo, tmp_path):
    real = Server(tmp_path).start()
    try:
        demo = start_demo(PORT=str(real.port))
        printed = demo.communicate()[0].splitlines()
        assert (demo.returncode, len(printed)) == (1, 1)
        assert f"Port {real.port} is already in use" in printed[0]
        assert real.api.get("/api/v1/leagues")["leagues"] == []
    finally:
        real.stop()
