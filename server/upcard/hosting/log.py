"""The server's log, on standard error."""

import logging
import re

TOKEN = re.compile(r"\b(pass|upcard)_[\w-]{16,}")
QUERY = re.compile(r"(?<=[\w/])\?\S+")


class Discreet(logging.Formatter):
    """Formats the log, leaving out any token or query that strays into an error message."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub(r"\1_[hidden]", QUERY.sub("?[hidden]", super().format(record)))


def start_log(level: str) -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("upcard").setLevel(level.upper())
    return handler
