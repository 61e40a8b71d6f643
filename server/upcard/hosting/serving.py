"""Getting ready to serve, and then becoming gunicorn or, on Windows, gevent's own server."""

import errno
import os
import socket
import sys
import time
from contextlib import suppress
from typing import NoReturn

from upcard.basics import limits
from upcard.basics.refusals import Unavailable
from upcard.basics.settings import Settings

from . import greeting
from .startup import opened

APPLICATION = "upcard.app:create_app()"
# The system would queue megabytes for a slow viewer, who must then read stale events before the newest.
UNSENT_BYTES = 16 * 1024
PORT_PATIENCE_SECONDS = 2  # the workers of a server that was killed take a second to notice


def serve(host: str, port: int, workers: int = 1, quiet: bool = False) -> NoReturn:
    settings = Settings.from_environment()
    listener = listen(host, port)
    port = listener.getsockname()[1]
    with opened(settings):
        if not quiet:
            greeting.greet(host, port)
    os.environ["UPCARD_LISTENING"] = f"{host}:{port}"
    log_level = "warning" if quiet else "info"
    if sys.platform == "win32":
        from .one_process import serve_in_one_process

        serve_in_one_process(listener, log_level)
    _allow_a_file_for_every_viewer()
    listener.set_inheritable(True)
    sys.stdout.flush()
    os.execv(sys.executable, gunicorn_command(listener, workers, log_level, APPLICATION))


def gunicorn_command(listener: socket.socket, workers: int, log_level: str, application: str) -> list[str]:
    """A fresh interpreter, so that gevent patches each worker before anything is imported in it."""
    options = {
        "config": "python:upcard.hosting.gunicorn_config",
        "bind": f"fd://{listener.fileno()}",
        "workers": workers,
        "log-level": log_level,
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    return [sys.executable, "-m", "gunicorn", *arguments, application]


def listen(host: str, port: int) -> socket.socket:
    listener = _bind(host, port)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):  # Windows has none
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)
    return listener


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    give_up_at = time.monotonic() + PORT_PATIENCE_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = str(error.strerror).partition(" (")[0]
                raise Unavailable(f"Cannot listen on {host}, port {port} ({cause}).") from error
            if time.monotonic() > give_up_at:
                raise Unavailable(
                    f"Port {port} is already in use. Stop what is using it, or choose another with --port."
                ) from error
            time.sleep(0.1)


def _allow_a_file_for_every_viewer() -> None:
    """Raise the limit on open files: each live stream is one, and a Mac allows 256 unless asked."""
    import resource  # Windows has none

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * limits.OPEN_STREAMS
    if 0 < soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 < hard < wanted else wanted, hard))
