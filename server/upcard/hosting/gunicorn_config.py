"""Gunicorn's settings and hooks.

Import nothing of the application here. Only workers may load it, once gevent has patched them:
psycopg chooses how to wait when it is imported, and an unpatched lock would freeze every request.
"""

import gc
import logging
import os
import signal
import time
from typing import Any

import gevent

from upcard.hosting.log import start_log

FINISHING_SECONDS = 2  # for requests under way at a shutdown

worker_class = "gevent"
worker_connections = 10_000
keepalive = 120  # past a router's 90 s, or it may send a request down a connection that is just closing
graceful_timeout = 3
control_socket_disable = True
forwarded_allow_ips = ""  # gunicorn would believe loopback; UPCARD_PROXIES alone decides
proc_name = "upcard"

_under_way: set[object] = set()


def on_starting(arbiter: Any) -> None:
    arbiter.log.error_log.handlers = [start_log(arbiter.cfg.loglevel)]
    arbiter.log.error_log.setLevel(logging.WARNING)
    arbiter.log.access_log.disabled = True  # it holds queries, and a host's GUNICORN_CMD_ARGS may ask for it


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
