"""What Upcard will do next while it runs a night: draw a round, or start its clock."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from upcard.storage.models import Round
from upcard_engine.draws import MOVEMENTS

from .night import Night
from .room import current_round


class Step(NamedTuple):
    action: Literal["draw", "start"]
    round: Round
    at: datetime | None  # None while it waits for the round before


def next_step(night: Night) -> Step | None:
    """None where the next step is the organizer's: the first round's draw and clock, and closing."""
    week = night.week
    current = current_round(night) if week.autopilot_since and week.status == "open" else None
    if current is None:
        return None
    if current.number > 1 and not current.clock and not _is_finished(night, current):
        break_began = _over_at(night, week.round_to_read(current.number - 1))
        # A quick table may have run ahead of the draw.
        if not current.drawn and len(night.unaccounted(current)) >= week.rules.table_size:
            return Step("draw", current, break_began)
        if week.rules.game_minutes is not None:
            break_ends = break_began and break_began + timedelta(minutes=week.rules.break_minutes)
            return Step("start", current, current.starts_at or break_ends)
    if current.number == week.round_count:
        return None
    following = week.round_to_read(current.number + 1)
    if not week.playoff:  # whose games come from the bracket
        return Step("draw", following, _over_at(night, current))
    return None if week.rules.game_minutes is None else Step("start", following, None)


def _is_finished(night: Night, round_: Round) -> bool:
    return round_.begun and not (night.unfinished(round_) or night.unaccounted(round_))


def _over_at(night: Night, round_: Round) -> datetime | None:
    """When its last table's time was up, or else now if it is finished. Not before the autopilot was on."""
    week, time_up = night.week, round_.clock and round_.clock.deadline
    # Where the results decide the next seats, time being up is not enough.
    if time_up and not (week.playoff or week.rules.seating in MOVEMENTS):
        time_up += timedelta(seconds=max((game.extra_seconds for game in round_.games), default=0))
        if time_up <= night.now:
            return max(time_up, week.autopilot_since or time_up)
    return night.now if _is_finished(night, round_) else None
