"""The table's main path in WebKit, as on an iPhone. It needs Debian's webkit2gtk-driver and xvfb."""

import os
import shutil
import signal
import subprocess
import time

import pytest
import requests

from e2e.table.wifi import Wifi
from tests.support.api import Api
from tests.support.server import PATIENCE_SECONDS, free_port

pytestmark = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="WebKit is optional: apt install webkit2gtk-driver xvfb",
)


def eventually(attempt):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except (AssertionError, requests.ConnectionError):
            if time.monotonic() > give_up_at:
                raise
            time.sleep(0.1)


class WebKit:
    """The little of the WebDriver protocol that a table needs. Playwright cannot drive Debian's WebKit."""

    def __init__(self, port):
        self.driver = Api.at(f"http://127.0.0.1:{port}")
        eventually(lambda: self.driver.get("/status"))
        self.session = "/session/" + self.driver.post("/session", {"capabilities": {}})["value"]["sessionId"]

    def do(self, command, **body):
        return self.driver.post(f"{self.session}/{command}", body)["value"]

    def presses(self, *names):
        for name in names:
            named = f"starts-with(@aria-label, '{name}') or starts-with(normalize-space(), '{name}')"
            path = f"//button[{named}][not(ancestor::*[@aria-disabled])]"
            (button,) = eventually(lambda path=path: self.do("element", using="xpath", value=path)).values()
            self.do(f"element/{button}/click")

    def reads(self, selector, text):
        def look():
            script = (
                "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent).join()"
            )
            assert text in self.do("execute/sync", script=script, args=[selector])

        eventually(look)


@pytest.fixture
def webkit(tmp_path):
    port = free_port()
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment |= {"HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = ["xvfb-run", "-a", "-s", "-screen 0 1024x900x24", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, env=environment, start_new_session=True)
    try:
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.mark.matrix
def test_a_game_is_scored_corrected_reloaded_and_sent_after_a_spell_offline(server, webkit):
    league, wifi = server.league(), Wifi(server.port)
    webkit.do("url", url=f"http://127.0.0.1:{wifi.port}/table#pass={league.issue_pass('A')['token']}")
    webkit.presses("B B One", "Start clock", "A +4", "B +1", "Undo", "B +2 Euchred")
    webkit.reads(".points", "4,2")
    webkit.do("refresh")
    webkit.reads(".points", "4,2")
    webkit.reads(".clock", ":")
    webkit.presses("More", "A +2 They reneged")
    webkit.reads(".points", "6,2")

    wifi.become("dead")
    webkit.presses("A +4")
    webkit.reads(".face", "A win")
    webkit.reads(".sync", "Saved on this phone")
    wifi.become("works")
    webkit.reads(".sync", "Sent")
    wifi.close()
    game = league.night().game(1, "A")
    assert (game["status"], game["score"], len(game["lines"])) == ("final", {"a": 10, "b": 2}, 4)
