from typing import Any

from flask import Response
from flask_smorest import Blueprint

from upcard.access.actors import Who
from upcard.actions.leagues import changing, reading
from upcard.actions.previews import what_would_change
from upcard.actions.season import calendar
from upcard.actions.season.founding import start_next_season
from upcard.actions.season.paper import enter_from_paper, overruled
from upcard.backups.shelf import shelve_closed_night
from upcard.storage.models import League

from .addresses import LEAGUE, WEEK
from .corrections import correct
from .leagues import read_league
from .routing import route
from .schemas.calendar import (
    CancellingSchema,
    CorrectedLeagueSchema,
    NewDateSchema,
    NextSeasonSchema,
    PaperSheetSchema,
)
from .schemas.fields import PreviewSchema
from .schemas.leagues import LeagueSchema
from .schemas.weeks import CorrectedWeekSchema
from .views import View
from .views.leagues import league_view
from .weeks import read_week

blueprint = Blueprint("calendar", __name__)


@route(blueprint, "POST", f"{WEEK}/move", Who.ORGANIZER, body=NewDateSchema, answer=LeagueSchema)
def move_night(slug: str, week: int, body: View) -> Response:
    """Give a night another date. 409 if it would overtake another night."""
    with changing(slug) as league:
        calendar.move(league.week(week), body["date"], body["later_weeks_follow"])
    return read_league(slug)


@route(blueprint, "POST", f"{WEEK}/skip", Who.ORGANIZER, answer=LeagueSchema)
def skip_date(slug: str, week: int) -> Response:
    """This night and every later one are played a week later."""
    with changing(slug) as league:
        calendar.skip(league.week(week))
    return read_league(slug)


@route(
    blueprint,
    "POST",
    f"{WEEK}/cancel",
    Who.ORGANIZER,
    body=CancellingSchema,
    query=PreviewSchema,
    answer=CorrectedLeagueSchema,
)
def cancel_night(slug: str, week: int, body: View, query: View) -> Response | View:
    """The night gives nobody anything. 409 if it has games, unless forced; they are kept either way."""
    if query["preview"]:
        return {
            "changes": what_would_change(slug, lambda league: calendar.cancel(league.week(week), force=True))
        }
    with changing(slug) as league:
        calendar.cancel(league.week(week), body["force"])
    return read_league(slug)


@route(blueprint, "POST", f"{WEEK}/restore", Who.ORGANIZER, query=PreviewSchema, answer=CorrectedLeagueSchema)
def restore_night(slug: str, week: int, query: View) -> Any:
    """Take back a cancellation."""
    return correct(slug, query, lambda league: calendar.restore(league.week(week)), lambda: read_league(slug))


@route(
    blueprint,
    "PUT",
    f"{WEEK}/paper",
    Who.ORGANIZER,
    body=PaperSheetSchema,
    query=PreviewSchema,
    answer=CorrectedWeekSchema,
)
def enter_paper_sheet(slug: str, week: int, body: View, query: View) -> Response | View:
    """Enter a whole open night, and close it. 409 `level` keeps the scores: draw cards, then close."""

    def rehearse(league: League) -> list[str]:
        told = list(overruled(league.week(week), body["rounds"]))
        enter_from_paper(league.week(week), body["rounds"])
        return told

    if query["preview"]:
        return {"changes": what_would_change(slug, rehearse)}
    with changing(slug) as league:
        refusal = enter_from_paper(league.week(week), body["rounds"])
    if refusal:
        raise refusal
    shelve_closed_night()
    return read_week(slug, week)


@route(
    blueprint,
    "POST",
    f"{LEAGUE}/next-season",
    Who.OWNER,
    body=NextSeasonSchema,
    answer=LeagueSchema,
    status=201,
)
def create_next_season(slug: str, body: View) -> View:
    """A new league with this one's teams, rules and co-organizers. This one stays as it is."""
    with reading(start_next_season(slug, body["name"], body["first_night"], body["teams"])) as league:
        return league_view(league)
