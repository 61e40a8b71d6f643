"""Who is here tonight."""

from collections.abc import Collection

from upcard.activity import record
from upcard.storage.models import Week
from upcard.times import now
from upcard_engine.reasons import counted


def begin(week: Week) -> None:
    """The organizer is running this week, which must be open: phones and the board follow."""
    week.check_open()
    week.begun, week.active_at = True, now()


def check_in(week: Week, teams: Collection[int]) -> None:
    begin(week)
    week.league.check_teams(teams)
    week.checked_in = sorted(set(teams))
    record(week.league, f"Checked in {counted(len(week.checked_in), 'team')} for week {week.number}.")
