from flask_smorest import Blueprint

from upcard.access.actors import Who
from upcard.leagues import changing, reading
from upcard.roster.teams import add_team
from upcard.views import View
from upcard.views.leagues import league_view
from upcard.views.teams import team_view

from .addresses import LEAGUE
from .routing import route
from .schemas.teams import NewTeamSchema, TeamSchema, TeamsSchema

blueprint = Blueprint("teams", __name__)


@route(blueprint, "GET", f"{LEAGUE}/teams", Who.ANYONE, answer=TeamsSchema)
def list_teams(slug: str) -> View:
    """The league's teams."""
    with reading(slug) as league:
        return {"teams": league_view(league)["teams"]}


@route(blueprint, "POST", f"{LEAGUE}/teams", Who.ORGANIZER, body=NewTeamSchema, answer=TeamSchema, status=201)
def create_team(slug: str, body: View) -> View:
    """Add a team. One that joins late has missed the weeks before."""
    with changing(slug) as league:
        return team_view(add_team(league, body["name"], body["players"]))
