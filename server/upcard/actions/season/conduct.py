"""Table talk and cheating: complaints, warnings and disqualifications."""

from upcard.access.actors import current_actor
from upcard.actions.activity import record
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Invalid
from upcard.basics.times import now
from upcard.state.conduct import outcome_of
from upcard.state.week_names import week_numbered
from upcard.storage.models import Complaint, Disqualification, League
from upcard.storage.models.conduct import Outcome
from upcard.storage.tables import with_id


def complain(league: League, key: str, about: int, week: int | None, text: str) -> None:
    week, actor = _checked(league, about, week), current_actor()
    if actor.team == about:
        raise Invalid("You cannot complain about yourself.", code="own_team")
    # If it is here already, the first answer was lost, and the table may have reworded it since.
    complaint = next((each for each in league.complaints if each.key == key), None)
    if complaint is None:
        if len(league.complaints) >= limits.COMPLAINTS:
            raise Invalid(f"A league can hold at most {limits.COMPLAINTS} complaints.", code="too_many")
        raised_by = league.names[actor.team] if actor.team else actor.name
        complaint = Complaint(key=key, raised_by=raised_by, at=now())
        league.complaints.append(complaint)
    complaint.team_id, complaint.week, complaint.text = about, week, text


def dismiss(league: League, complaint_id: int) -> None:
    """Stop a complaint from counting toward a warning. It stays on record."""
    complaint = with_id(league.complaints, complaint_id, "There is no such complaint.")
    complaint.outcome = "dismissed"
    record(league, f"Dismissed a complaint about {league.names[complaint.team_id]}.")


def warn(league: League, team: int) -> None:
    league.check_teams([team])
    _answer_complaints(league, team, "warned")
    record(league, f"Warned {league.names[team]}.")


def disqualify(league: League, team: int, week: int | None, season: bool) -> None:
    new = Disqualification(team_id=team, week=_checked(league, team, week), season=season)
    name = league.names[team]
    for old in league.disqualifications:
        if old.team_id == team and old.covers(new.week) and (old.season or not season):
            message = f"{name} is already disqualified {_span(league, old)}."
            raise Conflict(message, code="already_disqualified")
    league.disqualifications.append(new)
    _answer_complaints(league, team, "disqualified")
    record(league, f"Disqualified {name} {_span(league, new)}.")


def lift(league: League, disqualification_id: int) -> None:
    lifted = with_id(league.disqualifications, disqualification_id, "There is no such disqualification.")
    league.disqualifications.remove(lifted)
    record(league, f"Lifted the disqualification of {league.names[lifted.team_id]} {_span(league, lifted)}.")


def _checked(league: League, team: int, week: int | None) -> int:
    """The week that is meant, if the league has it and the team."""
    league.check_teams([team])
    if week and week > len(league.weeks):
        raise Invalid(f"{league.name} has no week {week}.", code="unknown_week")
    return league.week(week).number


def _answer_complaints(league: League, team: int, outcome: Outcome) -> None:
    for complaint in league.complaints:
        if complaint.team_id == team and outcome_of(complaint, league) == "open":
            complaint.outcome = outcome


def _span(league: League, disqualification: Disqualification) -> str:
    week = week_numbered(league, disqualification.week)
    return f"for the season, from {week}" if disqualification.season else f"for {week}"
