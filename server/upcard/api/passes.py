from flask import request
from flask_smorest import Blueprint
from marshmallow import Schema

from upcard.access.actors import Who, current_actor
from upcard.access.passes import issue_pass
from upcard.leagues import changing
from upcard.views import View

from .addresses import API, LEAGUE
from .routing import route
from .schemas.fields import Whole

blueprint = Blueprint("passes", __name__)


class NewPassSchema(Schema):
    team = Whole(load_default=None, allow_none=True)


@route(blueprint, "POST", f"{LEAGUE}/passes", Who.ORGANIZER, body=NewPassSchema, status=201)
def create_pass(slug: str, body: View) -> View:
    """A pass writes scorecards only, and with `team` only for that team's games."""
    with changing(slug) as league:
        issued = issue_pass(league, body["team"])
        url = f"{request.host_url}table#pass={issued.token}"
        return {
            "id": issued.id,
            "team": issued.team_id,
            "token": issued.token,
            "code": issued.code,
            "url": url,
        }


@route(blueprint, "GET", f"{API}/pass", Who.SCORER)
def read_pass() -> View:
    """What the pass in hand is good for."""
    return {"league": current_actor().league, "team": current_actor().team}
