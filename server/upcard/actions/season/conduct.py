"""Table talk and cheating: complaints, warnings and disqualifications."""

from sqlalchemy import func, select

from upcard.access.actors import current_actor
from upcard.actions.activity import record
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Invalid, NotFound
from upcard.basics.times import now
from upcard.state.conduct import complaints_of, outcome_of
from upcard.state.week_names import week_numbered
from upcard.storage.database import db
from upcard.storage.models import Complaint, Disqualification, League
from upcard.storage.models.conduct import Outcome


def complain(league: League, key: str, about: int, week: int, text: str) -> None:
    _check(league, about, week)
    actor = current_actor()
    if actor.team == about:
        raise Invalid("You cannot complain about yourself.", code="own_team")
    ours = Complaint.league_id == league.id
    if sent := db.session.scalar(select(Complaint).where(ours, Complaint.key == key)):
        # The first answer was lost, and the table may have reworded it since.
        sent.team_id, sent.week, sent.text = about, week, text
        return
    if db.session.execute(select(func.count()).where(ours)).scalar_one() >= limits.COMPLAINTS:
        raise Invalid(f"A league can hold at most {limits.COMPLAINTS} complaints.", code="too_many")
    raised_by = league.names[actor.team] if actor.team else actor.name
    db.session.add(
        Complaint(
            league_id=league.id, key=key, team_id=about, raised_by=raised_by, week=week, text=text, at=now()
        )
    )


def dismiss(league: League, complaint_id: int) -> None:
    """It stays on record, but no longer counts toward a warning."""
    complaint = db.session.get(Complaint, complaint_id)
    if complaint is None or complaint.league_id != league.id:
        raise NotFound("There is no such complaint.")
    complaint.outcome = "dismissed"
    record(league, f"Dismissed a complaint about {league.names[complaint.team_id]}.")


def warn(league: League, team: int) -> None:
    league.check_teams([team])
    _answer_complaints(league, team, "warned")
    record(league, f"Warned {league.names[team]}.")


def disqualify(league: League, team: int, week: int, season: bool) -> None:
    _check(league, team, week)
    name = league.names[team]
    for disqualification in league.disqualifications:
        if (
            disqualification.team_id == team
            and disqualification.covers(week)
            and disqualification.season >= season
        ):
            raise Conflict(
                f"{name} is already disqualified {_span(league, disqualification)}.",
                code="already_disqualified",
            )
    league.disqualifications.append(
        disqualification := Disqualification(team_id=team, week=week, season=season)
    )
    _answer_complaints(league, team, "disqualified")
    record(league, f"Disqualified {name} {_span(league, disqualification)}.")


def lift(league: League, disqualification_id: int) -> None:
    disqualification = next(
        (each for each in league.disqualifications if each.id == disqualification_id), None
    )
    if disqualification is None:
        raise NotFound("There is no such disqualification.")
    league.disqualifications.remove(disqualification)
    name = league.names[disqualification.team_id]
    record(league, f"Lifted the disqualification of {name} {_span(league, disqualification)}.")


def _check(league: League, team: int, week: int) -> None:
    league.check_teams([team])
    if week > len(league.weeks):
        raise Invalid(f"{league.name} has no week {week}.", code="unknown_week")


def _answer_complaints(league: League, team: int, outcome: Outcome) -> None:
    for complaint in complaints_of(league):
        if complaint.team_id == team and outcome_of(complaint, league) == "open":
            complaint.outcome = outcome


def _span(league: League, disqualification: Disqualification) -> str:
    week = week_numbered(league, disqualification.week)
    return f"for the season, from {week}" if disqualification.season else f"for {week}"
