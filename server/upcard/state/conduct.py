"""The complaints that a league holds, and when they call for a warning."""

from collections.abc import Sequence

from upcard.storage.models import Complaint, League, Team
from upcard.storage.models.conduct import Outcome

COMPLAINTS_BEFORE_A_WARNING = 2


def outcome_of(complaint: Complaint, league: League) -> Outcome:
    """How a complaint stands. One that a disqualification answered is open again once that is lifted."""
    disqualified = any(each.team_id == complaint.team_id for each in league.disqualifications)
    return "open" if complaint.outcome == "disqualified" and not disqualified else complaint.outcome


def prompt(team: Team, complaints: Sequence[Complaint]) -> str | None:
    """What the organizer is asked to do about one team's complaints, if anything."""
    outcomes = [outcome_of(each, team.league) for each in complaints if each.outcome != "dismissed"]
    if len(outcomes) < COMPLAINTS_BEFORE_A_WARNING or "open" not in outcomes:
        return None
    if set(outcomes) == {"open"}:
        return f"There have been {len(outcomes)} complaints about {team.name}. Give them a warning."
    before = "warned" if "warned" in outcomes else "disqualified"
    return f"There is a new complaint about {team.name}, who have been {before} before."
