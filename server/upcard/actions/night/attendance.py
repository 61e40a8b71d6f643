"""Who is here tonight."""

from collections.abc import Collection

from upcard.actions.activity import record
from upcard.basics.times import now
from upcard.basics.wording import listed
from upcard.state.night import Night
from upcard.state.room import current_round
from upcard.state.week_names import entrant_word
from upcard.storage.models import Week
from upcard_engine.reasons import counted

from .strays import clear_expired_strays

TEAMS_NAMED = 4


def begin(week: Week) -> None:
    """The organizer is running this week, which must be open: phones and the board follow."""
    week.check_open()
    clear_expired_strays(week)
    week.begun, week.active_at = True, now()
    # A later week begun by mistake lets go of the room, unless a table is already playing it.
    for later in week.league.weeks[week.number :]:
        later.begun = later.begun and any(scorecard.contents["lines"] for scorecard in later.scorecards)


def take_over(week: Week) -> None:
    """The organizer runs the night from here on, and the autopilot forgets what it had planned."""
    week.autopilot_since = None
    for round_ in week.rounds:
        round_.starts_at = None


def check_in(week: Week, teams: Collection[int]) -> None:
    """Exactly these teams are here."""
    begin(week)
    week.league.check_teams(teams)
    week.checked_in, week.roll = sorted(set(teams)), week.members
    record(
        week.league,
        f"Checked in {counted(len(week.checked_in), entrant_word(week.rules))} for {week.name}.",
    )


def note_comings_and_goings(
    week: Week, arrived: Collection[int], left: Collection[int], from_round: int | None = None
) -> None:
    """Check some teams in or out. The others stay as they are, whoever else is working the door."""
    begin(week)
    week.league.check_teams([*arrived, *left])
    current = current_round(Night(week))
    # Everyone counts as here until the first check-in, which before play starts the list.
    starts_the_list = week.checked_in is None and arrived and current is None
    here = set() if starts_the_list else set(week.attendance)
    week.checked_in = sorted(here.union(arrived).difference(left))
    week.roll = sorted({*(week.members if week.roll is None else week.roll), *arrived, *left})

    # A quick table may have begun a round that the rest of the room has yet to draw for.
    from_round = from_round or (current.number + 1 if current else 1)
    for round_ in week.rounds:
        if round_.number >= from_round and round_.begun and not round_.drawn:
            round_.present = sorted(round_.seating.seated.union(week.attendance))

    for teams, way in ((arrived, "in"), (left, "out")):
        if teams:
            names = sorted(week.league.team(team).name for team in teams)
            who = (
                listed(names) if len(names) <= TEAMS_NAMED else counted(len(names), entrant_word(week.rules))
            )
            record(week.league, f"Checked {way} {who} for {week.name}.")
