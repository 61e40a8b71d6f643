from flask import Response

from upcard.access.actors import Who, current_actor
from upcard.actions.leagues import reading
from upcard.actions.season.amending import amended
from upcard.actions.season.founding import found_league
from upcard.state.lookups import every_league
from upcard_engine import Rules

from .addresses import API, LEAGUE
from .published import tagged
from .routing import route
from .schemas.leagues import LeagueSchema, LeaguesSchema, NewLeagueSchema
from .views import View
from .views.leagues import league_view


@route("GET", f"{API}/leagues", Who.ORGANIZER, answer=LeaguesSchema)
def list_leagues() -> View:
    """The leagues that you may run, newest first."""
    return {
        "leagues": [
            {"slug": league.slug, "name": league.name, "first_night": league.first_night.isoformat()}
            for league in every_league()
            if current_actor().may(Who.ORGANIZER, league.slug)
        ]
    }


@route("POST", f"{API}/leagues", Who.OWNER, body=NewLeagueSchema, answer=LeagueSchema, status=201)
def create_league(body: View) -> View:
    """Set up a league. Its weeks exist from now on."""
    rules = amended(Rules(), body.pop("rules") or {})
    with reading(found_league(rules=rules, **body)) as league:
        return league_view(league)


@route("GET", LEAGUE, Who.ANYONE, answer=LeagueSchema)
def read_league(slug: str) -> Response:
    """A league's rules, teams and calendar."""
    return tagged(slug, "league", league_view)
