"""Column types that hand back the engine's own values."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import JSON, DateTime, Dialect, TypeDecorator

from upcard.basics.times import stamp
from upcard_engine import Result, RoomClock, Rules, Ruling, Score, Sides

from .rules_json import read_rules, write_rules

Value = TypeVar("Value")


class UtcTime(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so times go in and come out as UTC."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and not value.tzinfo else value


class StoredAsJson(TypeDecorator[Value], Generic[Value]):
    impl = JSON(none_as_null=True)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.cache_ok = True  # SQLAlchemy reads this from each class, not from its parents

    def dump(self, value: Value) -> Any:
        return asdict(value)  # type: ignore[call-overload]

    def load(self, stored: Any) -> Value:
        raise NotImplementedError

    def process_bind_param(self, value: Value | None, dialect: Dialect) -> Any:
        return None if value is None else self.dump(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Value | None:
        return None if value is None else self.load(value)


class RulesColumn(StoredAsJson[Rules]):
    def dump(self, value: Rules) -> Any:
        return write_rules(value)

    def load(self, stored: Any) -> Rules:
        return read_rules(stored)


class ScoreColumn(StoredAsJson[Score]):
    def dump(self, value: Score) -> Any:
        return list(value)

    def load(self, stored: Any) -> Score:
        return Score(*stored)


class ResultColumn(StoredAsJson[Result]):
    def load(self, stored: Any) -> Result:
        return Result(**{**stored, "score": Score(*stored["score"])})


class RulingColumn(StoredAsJson[Ruling]):
    def load(self, stored: Any) -> Ruling:
        return Ruling(**{**stored, "score": Score(*stored["score"])})


class ClockColumn(StoredAsJson[RoomClock]):
    def dump(self, value: RoomClock) -> Any:
        return {name: stamp(time) for name, time in asdict(value).items()}

    def load(self, stored: Any) -> RoomClock:
        return RoomClock(**{name: datetime.fromisoformat(time) for name, time in stored.items() if time})


class ClockJump(NamedTuple):
    """A jump of the server's clock, and what it put out."""

    at: datetime
    size: timedelta
    clocks: dict[int, RoomClock]  # by round, as they were
    games: list[int]  # those on their table's own clock


class ClockJumpsColumn(StoredAsJson[list[ClockJump]]):
    def dump(self, value: list[ClockJump]) -> Any:
        return [
            {
                "at": stamp(jump.at),
                "seconds": jump.size.total_seconds(),
                "clocks": {number: ClockColumn().dump(clock) for number, clock in jump.clocks.items()},
                "games": jump.games,
            }
            for jump in value
        ]

    def load(self, stored: Any) -> list[ClockJump]:
        return [
            ClockJump(
                datetime.fromisoformat(jump["at"]),
                timedelta(seconds=jump["seconds"]),
                {int(number): ClockColumn().load(clock) for number, clock in jump["clocks"].items()},
                jump["games"],
            )
            for jump in stored
        ]


class PastGame(NamedTuple):
    """A finished game of a team that has since been removed. It still counts for the others in it."""

    sides: Sides
    result: Result
    loners: dict[int, int]


class PastGamesColumn(StoredAsJson[list[PastGame]]):
    def dump(self, value: list[PastGame]) -> Any:
        return [[sides, ResultColumn().dump(result), [*loners.items()]] for sides, result, loners in value]

    def load(self, stored: Any) -> list[PastGame]:
        return [
            PastGame(Sides(tuple(a), tuple(b)), ResultColumn().load(result), dict(loners))
            for (a, b), result, loners in stored
        ]
