from functools import partial

from flask import Response

from upcard.access.actors import Who
from upcard.actions.previews import Change
from upcard.actions.season import amending, calendar

from .addresses import LEAGUE
from .leagues import read_league
from .routing import route
from .schemas.fields import NothingSchema
from .schemas.leagues import LeagueSchema
from .schemas.settings import DeletingSchema, SettingsPreviewSchema, SettingsSchema
from .views import View


@route(
    "PATCH", LEAGUE, Who.ORGANIZER, body=SettingsSchema, answer=LeagueSchema, preview=SettingsPreviewSchema
)
def change_settings(slug: str, body: View, change: Change) -> Response:
    """Change the name, start time, time zone or rules. Weeks are added or removed to fit."""
    in_memory = partial(amending.touches_only_rules, changes=body["rules"], following=body["apply_to_weeks"])
    with change.making(in_memory) as league:
        rules = amending.amended(league.rules, body["rules"])
        change.findings["deletions"] = amending.deletions(league, rules)
        change.findings["weeks_behind"] = amending.weeks_behind(league, body["rules"])
        amending.rename(league, body.get("name", league.name))
        amending.set_timezone(league, body.get("timezone", league.timezone))
        league.calendar_edition += 1
        calendar.set_start_time(league, body.get("start_time", league.start_time))
        force = change.forcing(body["force"])
        change.effects += amending.change_rules(league, body["rules"], body["apply_to_weeks"], force)
    return read_league(slug)


@route("DELETE", LEAGUE, Who.OWNER, query=DeletingSchema, answer=NothingSchema)
def delete_league(slug: str, query: View) -> View:
    """Delete a league and everything in it, for good. 409 if it has results, unless forced."""
    amending.delete_league(slug, query["force"])
    return {}
