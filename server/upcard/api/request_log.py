"""A line in the log for each write and each failure. Queries, headers and bodies stay out of it."""

import logging
import time
from urllib.parse import quote

from flask import Response, g, request

from upcard.basics.pacing import begin_turn

log = logging.getLogger("upcard.requests")


def note_the_start() -> None:
    g.started = time.perf_counter()
    begin_turn()


def log_request(response: Response) -> Response:
    status = response.status_code
    if status >= 400 or request.method not in ("GET", "HEAD"):
        milliseconds = 1000 * (time.perf_counter() - g.started)
        level = logging.ERROR if status >= 500 else logging.INFO
        path = quote(request.path)  # or a line break in it could forge a line
        log.log(level, "%s %s %s %d %.0f ms", request.remote_addr, request.method, path, status, milliseconds)
    return response
