"""Serving with gevent's own server, in this process, for Windows: gunicorn cannot run there.

gevent must have patched the standard library before anything was imported. `upcard.__main__` sees to that.
"""

import socket
import sys
from contextlib import suppress
from typing import NoReturn

from gevent.event import Event
from gevent.pywsgi import WSGIServer

from upcard.app import create_app
from upcard.storage.database import db

from .gunicorn_config import FINISHING_SECONDS, worker_connections
from .log import start_log


def serve_in_one_process(listener: socket.socket, log_level: str) -> NoReturn:
    """Serve until Ctrl+C."""
    start_log(log_level)
    app = create_app()
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.listen(worker_connections)
    server = WSGIServer(listener, app, spawn=worker_connections, log=None)
    server.start()
    with suppress(KeyboardInterrupt):
        Event().wait()
    app.extensions["upcard.live"].close()
    server.stop(timeout=FINISHING_SECONDS)
    with app.app_context():
        db.engine.dispose()  # SQLite folds its log into its one file
    sys.exit()
