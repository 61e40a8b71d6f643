"""`upcard serve` as a child process, for the commands that have something to do beside it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

Server = subprocess.Popen[bytes]


@contextmanager
def until_stopped() -> Iterator[None]:
    """End quietly, and with every `finally` run, at Ctrl+C, SIGTERM or the closing of the window."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


@contextmanager
def child_server(host: str, port: int, **environment: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "upcard", "serve", "--quiet", f"--host={host}", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | environment, stdin=subprocess.DEVNULL) as server:
        try:
            yield server
        finally:
            server.terminate()


def runs_until(server: Server, happens: Callable[[], object], seconds_between: float = 0.1) -> bool:
    """Wait for something to happen. False if the server stops first, in which case it has said why."""
    while server.poll() is None:
        if happens():
            return True
        time.sleep(seconds_between)
    return False
