"""Real gunicorn on loopback, with a clock that the test can move."""

import json
import os
import signal
import subprocess
import time
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cached_property
from pathlib import Path

import requests

from tests.support.api import Api
from tests.support.clocks import ShiftedClock
from tests.support.forking import Forked
from tests.support.league import League
from tests.support.ports import free_port
from upcard.access.tokens import issue_token
from upcard.basics.settings import Settings
from upcard.hosting.greeting import greet
from upcard.hosting.startup import opened

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 90
NOT_INHERITED = ("PORT", "DYNO")


def eventually(holds, explain=lambda: "It never happened.", patience=PATIENCE_SECONDS):
    give_up_at = time.monotonic() + patience
    while not (found := holds()):
        assert time.monotonic() < give_up_at, explain()
        time.sleep(0.05)
    return found


def _is_healthy(url):
    """Not through `Api`, which would hold an older release's answer to today's schema."""
    with requests.Session() as session:
        session.trust_env = False
        return session.get(f"{url}/healthz", timeout=PATIENCE_SECONDS).status_code == 200


def environment_for(settings, **more):
    """Nothing of the developer's own install reaches a test."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("UPCARD_") and name not in NOT_INHERITED
    }
    own = {"UPCARD_DATA_DIR": str(settings.data_dir), "DATABASE_URL": settings.database_url or ""}
    return inherited | own | more


def follow(url, league):
    """A viewer, once it has had its first event: each later one, until the stream ends."""
    session = requests.Session()
    session.trust_env = False
    response = session.get(f"{url}{league.path}/events", stream=True, timeout=PATIENCE_SECONDS)
    assert response.status_code == 200, response.text
    lines = response.iter_lines(chunk_size=None)
    events = (json.loads(line[6:]) for line in lines if line.startswith(b"data: ") and b'"week"' in line)
    next(events)
    return events


class Server:
    def __init__(self, folder, workers=1, database_url=None, **environment):
        self.folder, self.workers, self.port = folder, workers, free_port()
        self.settings = Settings(folder / "data", database_url)
        self.url = f"http://127.0.0.1:{self.port}"
        self.clock = ShiftedClock(folder / "clock")
        self.log = folder / "server.log"
        self.environment = environment_for(self.settings, **environment)
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.stop()

    def start(self, command=None, cwd=ROOT):
        return self.launch(command, cwd).ready()

    def launch(self, command=None, cwd=ROOT):
        """A command of the test's own runs on the real clock."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            if command:
                output = {"stdout": log, "stderr": log}
                self.process = subprocess.Popen(
                    command, cwd=cwd, env=self.environment, start_new_session=True, **output
                )
            else:
                self.process = self._serve(log)
        return self

    def _serve(self, log):
        """What `upcard serve` does. Its first half runs in this process, which has Upcard loaded already."""
        with opened(Settings.from_environment(self.environment)), redirect_stdout(log), redirect_stderr(log):
            greet("127.0.0.1", self.port)
        log.flush()
        application = f"tests.support.shifted_app:create({str(self.clock.path)!r})"
        return Forked(self.port, self.workers, application, self.environment, self.log)

    def ready(self):
        eventually(self._answers, self.log.read_text)
        return self

    def stop(self):
        """As a power cut would: every worker at once, with no warning."""
        if self.process and self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    @cached_property
    def api(self):
        """With the owner's rights."""
        with opened(self.settings, self.clock):
            return Api.at(self.url).holding(issue_token())

    def league(self, teams="ABCD", **options):
        return League(self.api, self.clock, teams, **options)

    def follow(self, league):
        return follow(self.url, league)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return _is_healthy(self.url)
        except requests.ConnectionError:
            return False
