"""`upcard start`, or a launcher, with someone at the keyboard and a browser that only notes its pages."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from tests.support.ports import free_port
from tests.support.server import PATIENCE_SECONDS, environment_for, eventually
from upcard.basics.settings import Settings

NOTE_THE_PAGE = """#!/bin/sh
echo "$1" >>"$0.log"
"""


class Laptop:
    def __init__(self, folder):
        self.folder, self.port, self.windows = folder, free_port(), []
        self.url, self.settings = f"http://127.0.0.1:{self.port}", Settings(folder / "data")
        browser = folder / "browser"
        browser.write_text(NOTE_THE_PAGE)
        browser.chmod(0o700)
        self.opened = folder / "browser.log"
        self.opened.touch()
        self.environment = environment_for(self.settings, PORT=str(self.port), BROWSER=str(browser))

    def start(self, command=(sys.executable, "-m", "upcard", "start")):
        self.windows.append(Window(command, self.environment, self.folder / f"window{len(self.windows)}"))
        return self.windows[-1]

    def page(self, number):
        """The address of the browser's first page, its second, and so on."""
        return eventually(lambda: self.opened.read_text().splitlines()[number - 1 :])[0]

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        for window in self.windows:
            with suppress(ProcessLookupError):
                os.killpg(window.process.pid, signal.SIGKILL)
            window.process.communicate()


class Window:
    def __init__(self, command, environment, log):
        self.log = log
        with log.open("w") as screen:
            pipes = {"stdin": subprocess.PIPE, "stdout": screen, "stderr": screen}
            self.process = subprocess.Popen(
                command, cwd=log.parent, env=environment, start_new_session=True, **pipes
            )

    @property
    def text(self):
        return self.log.read_text(errors="replace")

    def says(self, words, patience=PATIENCE_SECONDS):
        eventually(lambda: words in self.text or self.process.poll() is not None, lambda: self.text, patience)
        assert words in self.text

    def types(self, line):
        os.write(self.process.stdin.fileno(), f"{line}\n".encode())

    def close(self):
        """As a terminal does: it hangs up on everything that runs in it."""
        os.killpg(self.process.pid, signal.SIGHUP)
        return self.process.wait()
