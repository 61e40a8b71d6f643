from upcard.access.actors import Who
from upcard.actions.leagues import changing, reading
from upcard.actions.previews import Change
from upcard.actions.roster import withdrawals
from upcard.actions.roster.joining import add_team
from upcard.actions.roster.removal import remove_team
from upcard.actions.roster.teams import rename_team
from upcard.state.lookups import teams_with_players

from .addresses import LEAGUE
from .routing import route
from .schemas.fields import NothingSchema
from .schemas.teams import (
    NewTeamSchema,
    PrizeDecisionSchema,
    RemovalSchema,
    RosterSchema,
    TeamNameSchema,
    TeamSchema,
    TeamsSchema,
    WithdrawalSchema,
)
from .views import View
from .views.roster import roster_view
from .views.teams import team_view

TEAM = f"{LEAGUE}/teams/<number:team>"
WITHDRAWAL = f"{TEAM}/withdrawal"


@route("GET", f"{LEAGUE}/teams", Who.ANYONE, answer=TeamsSchema)
def list_teams(slug: str) -> View:
    """The league's teams."""
    with reading(slug) as league:
        return {"teams": [team_view(team) for team in teams_with_players(league)]}


@route("GET", f"{LEAGUE}/roster", Who.ORGANIZER, answer=RosterSchema)
def read_roster(slug: str) -> View:
    """Teams and singles, with contact details, substitutes and past players."""
    with reading(slug) as league:
        return roster_view(league)


@route("POST", f"{LEAGUE}/teams", Who.ORGANIZER, body=NewTeamSchema, answer=TeamSchema, status=201)
def create_team(slug: str, body: View) -> View:
    """Add a team. One that joins late has missed the weeks before."""
    with changing(slug) as league:
        return team_view(add_team(league, body.get("name", ""), body["players"], body["ask"]))


@route("PATCH", TEAM, Who.ORGANIZER, body=TeamNameSchema, answer=TeamSchema)
def change_team(slug: str, team: int, body: View) -> View:
    """Rename a team."""
    with changing(slug) as league:
        rename_team(league.team(team), body["name"])
        return team_view(league.team(team))


@route("DELETE", TEAM, Who.ORGANIZER, query=RemovalSchema, answer=NothingSchema)
def delete_team(slug: str, team: int, query: View, change: Change) -> View:
    """Remove a team for good. If it has results, the answer is 409 with a warning, unless forced."""
    with change.making() as league:
        force = change.forcing(query["force"])
        change.effects += remove_team(league.team(team), force, query["keep_players"])
    return {}


@route("PUT", WITHDRAWAL, Who.ORGANIZER, body=WithdrawalSchema, answer=TeamSchema)
def withdraw_team(slug: str, team: int, body: View, change: Change) -> View:
    """Withdraw a team from an open week on, or from a closed one if it has not played since."""
    with change.making() as league:
        week = league.week(body["week"]) if body["week"] else None
        change.effects += withdrawals.withdraw(league.team(team), week, body["forfeit"])
        return team_view(league.team(team))


@route("DELETE", WITHDRAWAL, Who.ORGANIZER, answer=TeamSchema)
def bring_team_back(slug: str, team: int, change: Change) -> View:
    """Take a withdrawal back."""
    with change.making() as league:
        change.effects += withdrawals.take_back_withdrawal(league.team(team))
        return team_view(league.team(team))


@route("PUT", f"{WITHDRAWAL}/prizes", Who.ORGANIZER, body=PrizeDecisionSchema, answer=TeamSchema)
def decide_prizes(slug: str, team: int, body: View, change: Change) -> View:
    """Say whether the prizes that a withdrawn team would win pass down. Until then, it wins them."""
    with change.making() as league:
        withdrawals.decide_prizes(league.team(team), body["pass_down"])
        return team_view(league.team(team))
