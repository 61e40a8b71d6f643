"""Complaints and disqualifications, team by team. For the organizer alone."""

from upcard.basics.times import stamp
from upcard.state.conduct import outcome_of, prompt
from upcard.storage.models import Complaint, League, Team

from . import View


def conduct_view(league: League) -> View:
    named = {each.team_id for each in league.complaints} | {each.team_id for each in league.disqualifications}
    return {"teams": [_team_view(league, team) for team in league.teams if team.id in named]}


def _team_view(league: League, team: Team) -> View:
    complaints = [each for each in league.complaints if each.team_id == team.id]
    disqualified = (each for each in league.disqualifications if each.team_id == team.id)
    return {
        "team": team.id,
        "name": team.name,
        "prompt": prompt(team, complaints),
        "complaints": [_complaint_view(league, each) for each in complaints],
        "disqualifications": [
            {"id": each.id, "week": each.week, "season": each.season} for each in disqualified
        ],
    }


def _complaint_view(league: League, complaint: Complaint) -> View:
    return {
        "id": complaint.id,
        "week": complaint.week,
        "text": complaint.text,
        "raised_by": complaint.raised_by,
        "at": stamp(complaint.at),
        "outcome": outcome_of(complaint, league),
    }
