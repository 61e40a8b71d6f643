from flask import Response
from flask_smorest import Blueprint

from upcard.access.actors import Who
from upcard.actions.leagues import changing
from upcard.actions.previews import what_would_change
from upcard.actions.season import amending
from upcard.storage.models import League

from .addresses import LEAGUE
from .leagues import read_league
from .routing import route
from .schemas.access import NothingSchema
from .schemas.fields import PreviewSchema
from .schemas.leagues import amended
from .schemas.settings import AmendedLeagueSchema, DeletingSchema, SettingsSchema
from .views import View

blueprint = Blueprint("settings", __name__)


@route(
    blueprint,
    "PATCH",
    LEAGUE,
    Who.ORGANIZER,
    body=SettingsSchema,
    query=PreviewSchema,
    answer=AmendedLeagueSchema,
)
def change_settings(slug: str, body: View, query: View) -> Response | View:
    """Change the name, time zone or rules. Weeks are added or removed to fit."""
    foreseen: View = {}

    def change(league: League) -> list[str]:
        foreseen["deletions"] = amending.deletions(league, amended(league.rules, body["rules"]))
        foreseen["weeks_behind"] = amending.weeks_behind(league, body["rules"])
        amending.rename(league, body.get("name", league.name))
        amending.set_timezone(league, body.get("timezone", league.timezone))
        return amending.change_rules(
            league, body["rules"], body["apply_to_weeks"], body["force"] or query["preview"]
        )

    if query["preview"]:
        return {"changes": what_would_change(slug, change), **foreseen}
    with changing(slug) as league:
        change(league)
    return read_league(slug)


@route(blueprint, "DELETE", LEAGUE, Who.OWNER, query=DeletingSchema, answer=NothingSchema)
def delete_league(slug: str, query: View) -> View:
    """Delete a league and everything in it, for good. 409 if it has results, unless forced."""
    amending.delete_league(slug, query["force"])
    return {}
