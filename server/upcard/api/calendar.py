from flask import Response

from upcard.access.actors import Who
from upcard.actions.leagues import changing, reading
from upcard.actions.previews import Change
from upcard.actions.season import calendar
from upcard.actions.season.founding import start_next_season
from upcard.actions.season.paper import enter_from_paper, overruled
from upcard.backups.shelf import shelve_closed_night
from upcard.basics.refusals import NotYet

from .addresses import LEAGUE, WEEK
from .leagues import read_league
from .routing import route
from .schemas.calendar import (
    CancellingSchema,
    NewDateSchema,
    NextSeasonSchema,
    PaperSheetSchema,
)
from .schemas.leagues import LeagueSchema
from .schemas.weeks import WeekSchema
from .views import View
from .views.leagues import league_view
from .weeks import read_week


@route("POST", f"{WEEK}/move", Who.ORGANIZER, body=NewDateSchema, answer=LeagueSchema)
def move_night(slug: str, week: int, body: View) -> Response:
    """Give a night another date or start time. 409 if it would overtake another night."""
    with changing(slug) as league:
        calendar.move(league.week(week), body["date"], body["later_weeks_follow"])
        if "start_time" in body:
            calendar.set_own_start_time(league.week(week), body["start_time"])
    return read_league(slug)


@route("POST", f"{WEEK}/skip", Who.ORGANIZER, answer=LeagueSchema)
def skip_date(slug: str, week: int) -> Response:
    """This night and every later one are played a week later."""
    with changing(slug) as league:
        calendar.skip(league.week(week))
    return read_league(slug)


@route("POST", f"{WEEK}/cancel", Who.ORGANIZER, body=CancellingSchema, answer=LeagueSchema)
def cancel_night(slug: str, week: int, body: View, change: Change) -> Response:
    """The night gives nobody anything. 409 if it has games, unless forced; they are kept either way."""
    with change.making() as league:
        change.effects += calendar.cancel(league.week(week), change.forcing(body["force"]))
    return read_league(slug)


@route("POST", f"{WEEK}/restore", Who.ORGANIZER, answer=LeagueSchema)
def restore_night(slug: str, week: int, change: Change) -> Response:
    """Take back a cancellation."""
    with change.making() as league:
        calendar.restore(league.week(week))
    return read_league(slug)


@route("PUT", f"{WEEK}/paper", Who.ORGANIZER, body=PaperSheetSchema, answer=WeekSchema)
def enter_paper_sheet(slug: str, week: int, body: View, change: Change) -> Response:
    """Enter a whole open night, and close it. 409 `level` keeps the scores until high card is drawn."""
    with change.making() as league:
        change.effects += overruled(league.week(week), body["rounds"])
        try:
            enter_from_paper(league.week(week), body["rounds"])
        except NotYet:
            if not change.preview:  # a preview goes on to tell of the tie
                raise
    shelve_closed_night()
    return read_week(slug, week)


@route("POST", f"{LEAGUE}/next-season", Who.OWNER, body=NextSeasonSchema, answer=LeagueSchema, status=201)
def create_next_season(slug: str, body: View) -> View:
    """A new league with this one's teams, singles, rules and co-organizers. This one stays as it is."""
    with reading(start_next_season(slug, **body)) as league:
        return league_view(league)
