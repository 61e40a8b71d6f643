"""Gunicorn's settings and hooks.

Import nothing of the application here. Only workers may load it, once gevent has patched them:
psycopg chooses how to wait when it is imported, and an unpatched lock would freeze every request.
"""

import logging
import re
import signal
from typing import Any

import gevent

SECRET = re.compile(r"\b(pass|upcard)_[\w-]{16,}")

worker_class = "gevent"
worker_connections = 10_000
keepalive = 20
graceful_timeout = 4
control_socket_disable = True
forwarded_allow_ips = ""  # gunicorn would believe loopback; UPCARD_PROXIES alone decides
proc_name = "upcard"


class Discreet(logging.Formatter):
    """A token that strays into a path or an error message is left out."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub(r"\1_[hidden]", super().format(record))


def on_starting(arbiter: Any) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("upcard").setLevel(arbiter.cfg.loglevel.upper())
    arbiter.log.error_log.handlers = [handler]
    arbiter.log.error_log.setLevel(logging.WARNING)


def post_worker_init(worker: Any) -> None:
    def stop(number: int, frame: Any) -> None:
        worker.handle_exit(number, frame)
        gevent.spawn(worker.wsgi.extensions["upcard.live"].close)

    signal.signal(signal.SIGTERM, stop)
    # Idle connections hold a worker for its whole grace. It must give up on them before it is killed.
    worker.cfg.set("graceful_timeout", 1)
