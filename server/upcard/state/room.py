"""Where the room has got to in a night: its round, and the clocks that still decide a game."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from upcard.storage.models import Game, Round

from .night import Night


class Countdown(NamedTuple):
    round: Round
    game: Game | None  # None for the room's clock
    deadline: datetime | None
    left_at_pause: timedelta | None


def current_round(night: Night) -> Round | None:
    """The round that the room is on, or None before play. One table's mistake does not move it."""
    week = night.week
    if week.playoff:
        return _playoff_round(night)
    current = None
    for round_ in week.every_round:
        if round_.drawn or round_.clock or _tables_have_moved_on(night, current, round_):
            current = round_
    return current


def countdowns(night: Night) -> Iterator[Countdown]:
    """The room's clocks, and those of single tables, for as long as a game hangs on them."""
    if night.week.status != "open":
        return
    for round_ in night.week.every_round:
        clock, unfinished = round_.clock, night.unfinished(round_)
        left = clock.left(night.now) if clock and clock.paused_at else None
        if clock and (unfinished or _waits_for_tables(night, round_)):
            yield Countdown(round_, None, clock.deadline, left)
        for game in unfinished:
            added, deadline = timedelta(seconds=game.extra_seconds), night.judged(game).deadline
            has_its_own = added if clock else deadline
            if has_its_own:
                yield Countdown(round_, game, deadline, None if left is None else left + added)


def _playoff_round(night: Night) -> Round | None:
    """The first round that is still being played, since teams that rested can begin their game early."""
    week = night.week
    if not week.league.seeds:
        return None
    rounds = week.every_round
    last_clocked = max((round_.number for round_ in rounds if round_.clock), default=1)
    return next((round_ for round_ in rounds[last_clocked - 1 :] if night.unfinished(round_)), rounds[-1])


def _tables_have_moved_on(night: Night, current: Round | None, later: Round) -> bool:
    """Whether most tables are playing `later`, or it comes next and the round before it is over."""
    week = night.week
    tables = len(current.games if current else ()) or len(week.attendance) // week.rules.table_size
    if len(later.games) > max(1, tables / 2):
        return True
    if current is None:
        return later.begun and later.number == 1
    return later.begun and later.number == current.number + 1 and _is_over(night, current)


def _is_over(night: Night, round_: Round) -> bool:
    if round_.clock and not round_.clock.left(night.now):
        return True
    return not (night.unfinished(round_) or _waits_for_tables(night, round_))


def _waits_for_tables(night: Night, round_: Round) -> bool:
    """Whether its clock has time left, and a table could be playing without having been heard from."""
    if round_.clock is None or not round_.clock.left(night.now):
        return False
    return not round_.games or len(night.unaccounted(round_)) >= night.week.rules.table_size
