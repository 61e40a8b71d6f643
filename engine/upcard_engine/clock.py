"""The room's clock, and the deadline that it gives a game. Clocks hold times, never countdowns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .errors import NotNow
from .rules import Rules

NO_TIME = timedelta()


@dataclass(frozen=True, slots=True)
class RoomClock:
    started_at: datetime
    ends_at: datetime  # while paused: where it stood at the pause
    paused_at: datetime | None = None

    @classmethod
    def start(cls, at: datetime, rules: Rules) -> "RoomClock":
        if rules.game_minutes is None:
            raise NotNow("These games are untimed, so there is no clock to start.")
        return cls(at, at + timedelta(minutes=rules.game_minutes))

    @property
    def deadline(self) -> datetime | None:
        return None if self.paused_at else self.ends_at

    def left(self, now: datetime) -> timedelta:
        return max(NO_TIME, self.ends_at - (self.paused_at or now))

    def break_ends_at(self, rules: Rules) -> datetime | None:
        return self.deadline and self.deadline + timedelta(minutes=rules.break_minutes)

    def pause(self, now: datetime) -> "RoomClock":
        if self.paused_at:
            raise NotNow("The clock is already paused.")
        if not self.left(now):
            raise NotNow("The clock has run out, so it cannot be paused. Add minutes instead.")
        return replace(self, paused_at=now)

    def resume(self, now: datetime) -> "RoomClock":
        if not self.paused_at:
            raise NotNow("The clock is not paused.")
        return RoomClock(self.started_at, now + self.left(now))

    def add(self, time: timedelta) -> "RoomClock":
        """Move the deadline on from where it was, even a past one."""
        return replace(self, ends_at=self.ends_at + time)

    def shifted(self, by: timedelta) -> "RoomClock":
        """The same clock, as read by a watch that has been set forward or back."""
        return RoomClock(self.started_at + by, self.ends_at + by, self.paused_at and self.paused_at + by)

    def end(self, now: datetime, longest_extra: timedelta = NO_TIME) -> tuple["RoomClock", timedelta]:
        """End every table now. Also gives the most extra time that a table keeps: what it has used."""
        if self.left(now):
            return RoomClock(self.started_at, now), NO_TIME
        if self.ends_at + longest_extra <= now:
            raise NotNow("The clock has already run out.")
        return self, now - self.ends_at


def game_deadline(
    rules: Rules, room: RoomClock | None, table_starts: Iterable[datetime | None], extra: timedelta = NO_TIME
) -> datetime | None:
    """The room's clock governs. A table's own runs only in a round without one."""
    if room is None:
        started_at = min((start for start in table_starts if start), default=None)
        if started_at is None or rules.game_minutes is None:
            return None
        room = RoomClock.start(started_at, rules)
    return room.deadline and room.deadline + extra
