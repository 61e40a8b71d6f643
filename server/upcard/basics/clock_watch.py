"""Noticing that the computer's clock has been set, as when a laptop corrects itself."""

import sys
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from .times import Clock

SMALLEST_JUMP = timedelta(minutes=2)


class Jump(NamedTuple):
    last_looked: datetime  # by the clock as it was
    noticed: datetime  # by the clock as it is
    size: timedelta


def uptime() -> float:
    """Seconds on a clock that nobody can set and that runs on through sleep, so sleep is no jump."""
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)


class ClockWatch:
    def __init__(self, clock: Clock, steady: Callable[[], float] | None) -> None:
        """With no `steady` clock to hold it against, `clock` may run at any speed, but not backward."""
        self._clock, self._steady = clock, steady
        self._last = self._read()

    def look(self) -> Jump | None:
        """The jump since the last look, if there was one."""
        (then, steady_then), self._last = self._last, self._read()
        now, steady_now = self._last
        expected = then + timedelta(seconds=steady_now - steady_then) if self._steady else max(then, now)
        return Jump(then, now, now - expected) if abs(now - expected) >= SMALLEST_JUMP else None

    def _read(self) -> tuple[datetime, float]:
        return self._clock(), self._steady() if self._steady else 0
