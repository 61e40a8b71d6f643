"""Gunicorn's settings and hooks.

Import nothing of the application here. Only workers may load it, once gevent has patched them:
psycopg chooses how to wait when it is imported, and an unpatched lock would freeze every request.
"""

import gc
import logging
import os
import re
import signal
import time
from typing import Any

import gevent

SECRET = re.compile(r"\b(pass|upcard)_[\w-]{16,}")
FINISHING_SECONDS = 2  # for requests under way at a shutdown

worker_class = "gevent"
worker_connections = 10_000
keepalive = 20
graceful_timeout = 3
control_socket_disable = True
forwarded_allow_ips = ""  # gunicorn would believe loopback; UPCARD_PROXIES alone decides
proc_name = "upcard"

_under_way: set[object] = set()


class Discreet(logging.Formatter):
    """Formats the log, leaving out any token that strays into a path or an error message."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub(r"\1_[hidden]", super().format(record))


def on_starting(arbiter: Any) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("upcard").setLevel(arbiter.cfg.loglevel.upper())
    arbiter.log.error_log.handlers = [handler]
    arbiter.log.error_log.setLevel(logging.WARNING)


def pre_request(_worker: Any, request: object) -> None:
    _under_way.add(request)


def post_request(_worker: Any, request: object) -> None:
    _under_way.discard(request)


def post_worker_init(worker: Any) -> None:
    gc.freeze()  # the loaded code is never garbage, and walking it would pause every request
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, lambda *_: gevent.spawn(_stop, worker))


def _stop(worker: Any) -> None:
    """End a worker. Gunicorn's own way waits on idle connections, and prints a traceback for each."""
    try:
        worker.alive = False
        worker.wsgi.extensions["upcard.live"].close()
        give_up_at = time.monotonic() + FINISHING_SECONDS
        while _under_way and time.monotonic() < give_up_at:
            gevent.sleep(0.02)
        with worker.wsgi.app_context():
            worker.wsgi.extensions["sqlalchemy"].engine.dispose()  # SQLite folds its log into its one file
    finally:
        os._exit(0)
