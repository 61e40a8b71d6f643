"""Who is here tonight."""

from collections.abc import Collection

from upcard.actions.activity import record
from upcard.basics.times import now
from upcard.storage.models import Week
from upcard_engine.reasons import counted


def begin(week: Week) -> None:
    """The organizer is running this week, which must be open: phones and the board follow."""
    week.check_open()
    week.begun, week.active_at = True, now()
    # A later week begun by mistake lets go of the room, unless a table is already playing it.
    for later in week.league.weeks[week.number :]:
        later.begun = later.begun and bool(later.cards)


def check_in(week: Week, teams: Collection[int]) -> None:
    begin(week)
    week.league.check_teams(teams)
    week.checked_in = sorted(set(teams))
    record(week.league, f"Checked in {counted(len(week.checked_in), 'team')} for week {week.number}.")
