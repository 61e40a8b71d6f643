"""Complaints and disqualifications, team by team. For the organizer alone."""

from upcard.basics.times import stamp
from upcard.state.conduct import complaints_of, outcome_of, prompt
from upcard.storage.models import League

from . import View


def conduct_view(league: League) -> View:
    """Only the teams that have anything against them."""
    every_complaint, teams = complaints_of(league), []
    for team in league.teams:
        complaints = [complaint for complaint in every_complaint if complaint.team_id == team.id]
        disqualifications = [each for each in league.disqualifications if each.team_id == team.id]
        if complaints or disqualifications:
            teams.append(
                {
                    "team": team.id,
                    "name": team.name,
                    "prompt": prompt(team, complaints),
                    "complaints": [
                        {
                            "id": each.id,
                            "week": each.week,
                            "text": each.text,
                            "raised_by": each.raised_by,
                            "at": stamp(each.at),
                            "outcome": outcome_of(each, league),
                        }
                        for each in complaints
                    ],
                    "disqualifications": [
                        {"id": each.id, "week": each.week, "season": each.season}
                        for each in disqualifications
                    ],
                }
            )
    return {"teams": teams}
