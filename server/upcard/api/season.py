from flask import Response

from upcard.access.actors import Who
from upcard.actions.previews import Change
from upcard.actions.season import playoffs
from upcard.actions.season.card_draws import draw_for_season, take_back
from upcard.state.season import Season
from upcard.storage.models import League

from .addresses import LEAGUE
from .published import tagged
from .routing import route
from .schemas.playoffs import PlayoffsSchema, SeedingPreviewSchema, SeedingSchema
from .schemas.standings import NewCardDrawSchema, StandingsSchema
from .views import View
from .views.playoffs import playoffs_view
from .views.standings import season_view


@route("GET", f"{LEAGUE}/standings", Who.ANYONE, answer=StandingsSchema)
def read_standings(slug: str) -> Response:
    """The season's order, over all regular games."""
    return tagged(slug, "standings", lambda league: season_view(Season(league)))


@route("POST", f"{LEAGUE}/card-draws", Who.ORGANIZER, body=NewCardDrawSchema, answer=StandingsSchema)
def draw_for_the_season(slug: str, body: View, change: Change) -> Response:
    """Part the teams that are tied for the season's prize or for a seed."""
    with change.making() as league:
        draw_for_season(league, body["cards"])
    return read_standings(slug)


@route("DELETE", f"{LEAGUE}/card-draws/<number:draw>", Who.ORGANIZER, answer=StandingsSchema)
def take_back_season_draw(slug: str, draw: int, change: Change) -> Response:
    """Void a mistyped high-card draw, by its number, so that the right cards can be recorded."""
    with change.making() as league:
        take_back(league, draw)
    return read_standings(slug)


@route("GET", f"{LEAGUE}/playoffs", Who.ANYONE, answer=PlayoffsSchema)
def read_playoffs(slug: str) -> Response:
    """The seeds, the bracket and the champion."""
    return tagged(slug, "playoffs", _playoffs)


@route(
    "POST",
    f"{LEAGUE}/playoffs",
    Who.ORGANIZER,
    body=SeedingSchema,
    answer=PlayoffsSchema,
    preview=SeedingPreviewSchema,
)
def seed_playoffs(slug: str, body: View, change: Change) -> Response:
    """Seed the bracket, and again until a hand has been entered. 409 while a seed hangs on high card."""
    change.showing = _playoffs
    with change.making() as league:
        playoffs.seed(league, **body)
    return read_playoffs(slug)


def _playoffs(league: League) -> View:
    return playoffs_view(Season(league))
