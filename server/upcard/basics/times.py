"""The time now, which tests can move, and how times are written."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import overload

from flask import current_app

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


def now() -> datetime:
    clock: Clock = current_app.extensions["upcard.clock"]
    return clock()


@overload
def stamp(time: datetime) -> str: ...
@overload
def stamp(time: datetime | None) -> str | None: ...
def stamp(time: datetime | None) -> str | None:
    """RFC 3339 in UTC."""
    return time.astimezone(UTC).isoformat().replace("+00:00", "Z") if time else None
