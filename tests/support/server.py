"""Real gunicorn on loopback, with a clock that the test can move."""

import os
import signal
import socket
import subprocess
import sys
import time
from functools import cached_property
from pathlib import Path

import requests

from tests.support.api import Api
from tests.support.clocks import ShiftedClock
from tests.support.league import League
from upcard.access.tokens import issue_token
from upcard.app import create_app
from upcard.serving import serve
from upcard.settings import Settings
from upcard.storage.database import db

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, workers=1, database_url=None, **environment):
        self.folder, self.workers, self.port = folder, workers, free_port()
        self.settings = Settings(folder / "data", database_url)
        self.url = f"http://127.0.0.1:{self.port}"
        self.clock = ShiftedClock(folder / "clock")
        self.log = folder / "server.log"
        self.environment = {
            "UPCARD_DATA_DIR": str(self.settings.data_dir),
            "DATABASE_URL": database_url or "",
        }
        self.environment |= environment
        self.process = None

    def start(self):
        command = [sys.executable, "-m", __name__, str(self.port), str(self.workers), str(self.clock.path)]
        with self.log.open("a") as log:
            environment = os.environ | self.environment
            self.process = subprocess.Popen(
                command, cwd=ROOT, env=environment, stdout=log, stderr=log, start_new_session=True
            )
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not self._answers():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < give_up_at, self.log.read_text()
            time.sleep(0.05)
        return self

    def stop(self):
        """As a power cut would: every worker at once, with no warning."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    @cached_property
    def api(self):
        """With the owner's rights."""
        with create_app(self.settings, self.clock).app_context():
            token = issue_token()
            db.session.close()
            db.engine.dispose()
        return Api.at(self.url).holding(token)

    def league(self, teams="ABCD", **options):
        return League(self.api, self.clock, teams, **options)

    def _answers(self):
        try:
            return Api.at(self.url).call("GET", "/healthz").status == 200
        except requests.ConnectionError:
            return False


if __name__ == "__main__":
    port, workers, clock = sys.argv[1:]
    serve(Settings.from_environment(), "127.0.0.1", int(port), int(workers), ShiftedClock(Path(clock)))
