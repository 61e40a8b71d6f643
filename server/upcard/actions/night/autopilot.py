"""Running the night for the organizer: each draw and clock after the first. It never rules or closes."""

from datetime import timedelta

from upcard.access.actors import acting_as_upcard
from upcard.actions.activity import record
from upcard.basics.refusals import Conflict
from upcard.basics.times import now
from upcard.state.autopilot import next_step
from upcard.state.night import Night
from upcard.state.stop_notices import stopped_running
from upcard.storage.database import db
from upcard.storage.models import Week
from upcard_engine import RuleError

from . import clocks, draws
from .attendance import begin, take_over

# A night left open must not be drawn for again when someone looks at it next week.
LASTS = timedelta(hours=12)


def switch(week: Week, on: bool) -> None:
    if on and not week.autopilot_since:
        begin(week)
        week.autopilot_since = now()
        record(week.league, f"Let Upcard run {week.name}.")
    elif not on and week.autopilot_since:
        take_over(week)
        record(week.league, f"Took over the running of {week.name}.")


def carry_on(week: Week) -> None:
    """Take every step that has fallen due, as of when it did, so that it matters not who was watching."""
    if week.autopilot_since is None:
        return
    if week.status != "open" or now() - week.autopilot_since > LASTS:
        take_over(week)
        return
    with acting_as_upcard():
        try:
            while _take_a_step(week):
                db.session.flush()
        except (Conflict, RuleError) as refusal:
            take_over(week)
            record(week.league, f"{stopped_running(week)}{refusal}")


def _take_a_step(week: Week) -> bool:
    step = next_step(Night(week))
    if step is None or step.at is None:
        return False
    round_ = week.round(step.round.number)
    if step.action == "draw":
        draws.draw_round(round_, around=True)
    elif step.at > now():
        round_.starts_at = step.at
        return False
    elif now() - step.at < timedelta(minutes=week.rules.game_minutes or 0):
        clocks.start(round_, step.at)
    else:
        # The server was away for a whole game. A clock that nobody saw must not end one: take a new break.
        week.autopilot_since, round_.starts_at = now(), None
    return True
