"""Adding teams."""

from collections.abc import Sequence

from upcard import limits
from upcard.activity import record
from upcard.refusals import Conflict, Invalid
from upcard.storage.database import db
from upcard.storage.models import League, Player, Team


def add_team(league: League, name: str, players: Sequence[str]) -> Team:
    if len(league.teams) >= limits.TEAMS:
        raise Invalid(f"A league can have at most {limits.TEAMS} teams.", code="too_many_teams")
    if any(team.name.casefold() == name.casefold() for team in league.teams):
        raise Conflict(f"There is already a team called {name}.", code="name_taken")
    team = Team(name=name, players=[Player(league_id=league.id, name=player) for player in players])
    league.teams.append(team)
    db.session.flush()
    record(league, f"Added the team {name}.")
    return team
