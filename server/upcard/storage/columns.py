"""Column types that hand back the engine's own values."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import JSON, DateTime, Dialect, TypeDecorator

from upcard.basics.times import stamp
from upcard_engine import Result, RoomClock, Ruling, Score, Sides

from .rules_json import read_rules, write_rules

JSON_OR_NULL = JSON(none_as_null=True)


class UtcTime(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so times go in and come out as UTC."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and not value.tzinfo else value


class AsJson(TypeDecorator[Any]):
    impl = JSON_OR_NULL
    cache_ok = True

    def __init__(self, read: Callable[[Any], Any], write: Callable[[Any], Any] = asdict) -> None:
        super().__init__()
        self.read, self.write = read, write

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else self.write(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else self.read(value)


RULES = AsJson(read_rules, write_rules)
SCORE = AsJson(Score._make, list)
RESULT = AsJson(lambda stored: Result(**stored | {"score": Score(*stored["score"])}))
RULING = AsJson(lambda stored: Ruling(**stored | {"score": Score(*stored["score"])}))
CLOCK = AsJson(
    lambda stored: RoomClock(**{name: datetime.fromisoformat(time) for name, time in stored.items() if time}),
    lambda clock: {name: stamp(time) for name, time in asdict(clock).items()},
)


class ClockJump(NamedTuple):
    """A jump of the server's clock, and what it put out."""

    at: datetime
    size: timedelta
    clocks: dict[int, RoomClock]  # by round, as they were
    games: list[int]  # those on their table's own clock


class PastGame(NamedTuple):
    """A finished game of a team that has since been removed. It still counts for the others in it."""

    sides: Sides
    result: Result
    loners: dict[int, int]


def _read_jump(stored: Any) -> ClockJump:
    at, size = datetime.fromisoformat(stored["at"]), timedelta(seconds=stored["seconds"])
    clocks = {int(number): CLOCK.read(clock) for number, clock in stored["clocks"].items()}
    return ClockJump(at, size, clocks, stored["games"])


def _write_jump(jump: ClockJump) -> Any:
    clocks = {number: CLOCK.write(clock) for number, clock in jump.clocks.items()}
    return {"at": stamp(jump.at), "seconds": jump.size.total_seconds(), "clocks": clocks, "games": jump.games}


def _read_past_game(stored: Any) -> PastGame:
    (a, b), result, loners = stored
    return PastGame(Sides(tuple(a), tuple(b)), RESULT.read(result), dict(loners))


def _write_past_game(game: PastGame) -> Any:
    return [game.sides, RESULT.write(game.result), [*game.loners.items()]]


def _list_of(read: Callable[[Any], Any], write: Callable[[Any], Any]) -> AsJson:
    return AsJson(lambda stored: list(map(read, stored)), lambda values: list(map(write, values)))


JUMPS = _list_of(_read_jump, _write_jump)
PAST_GAMES = _list_of(_read_past_game, _write_past_game)
