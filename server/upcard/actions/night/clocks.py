"""The organizer's clock for a round."""

from datetime import datetime, timedelta

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid
from upcard.basics.times import now
from upcard.state.night import Night, judged_now
from upcard.storage.models import Round
from upcard_engine import RoomClock

from .attendance import begin, take_over

# "We began at" comes from the organizer's own clock, which may run a little fast.
CLOCK_SLACK = timedelta(minutes=2)


def start(round_: Round, at: datetime | None) -> None:
    begin(round_.week)
    if round_.clock:
        raise Conflict("This game's clock has already been started.", code="clock_started")
    if at and at > now() + CLOCK_SLACK:
        raise Invalid("The game cannot have begun in the future.", fields={"at": ["Not yet reached."]})
    _set(round_, RoomClock.start(at or now(), round_.week.rules), "Started")


def pause(round_: Round) -> None:
    _set(round_, _clock(round_).pause(now()), "Paused")


def resume(round_: Round) -> None:
    _set(round_, _clock(round_).resume(now()), "Resumed")


def end(round_: Round) -> None:
    longest_extra = timedelta(seconds=max((game.extra_seconds for game in round_.games), default=0))
    clock, most_extra = _clock(round_).end(now(), longest_extra)
    for game in round_.games:
        game.extra_seconds = min(game.extra_seconds, most_extra.total_seconds())
    _set(round_, clock, "Ended")


def reset(round_: Round) -> None:
    """Take back a start made by mistake."""
    _clock(round_)
    for game in round_.games:
        game.extra_seconds = 0
    take_over(round_.week)  # or the autopilot would start the clock again
    _set(round_, None, "Reset")


def add(round_: Round, minutes: float, game_id: int | None) -> None:
    if game_id is None:
        _set(round_, _clock(round_).add(timedelta(minutes=minutes)), f"Added {minutes:g} min to")
        return
    begin(round_.week)
    game = next((game for game in round_.games if game.id == game_id), None)
    if game is None:
        raise Invalid(
            f"That table is not part of game {round_.number}.", fields={"game": ["Not in this game."]}
        )
    if round_.clock is None and judged_now(game).deadline is None:
        raise Conflict(f"No clock is running for table {game.table}.", code="clock_not_started")
    game.extra_seconds += minutes * 60
    withdraw_acceptances(round_)
    record(round_.week.league, f"Added {minutes:g} min for table {game.table} in {_name(round_)}.", game.id)


def _clock(round_: Round) -> RoomClock:
    begin(round_.week)
    if round_.clock is None:
        raise Conflict("This game's clock has not been started.", code="clock_not_started")
    return round_.clock


def _set(round_: Round, clock: RoomClock | None, what: str) -> None:
    round_.clock = clock
    withdraw_acceptances(round_)
    record(round_.week.league, f"{what} the clock of {_name(round_)}.")


def withdraw_acceptances(round_: Round) -> None:
    """Forget the accepted score of a game that has time again, since it may go on offline."""
    night = Night(round_.week)
    for game in round_.games:
        if game.accepted and night.judged(game).played.result is None:
            game.accepted = None


def _name(round_: Round) -> str:
    return f"game {round_.number} of {round_.week.name}"
