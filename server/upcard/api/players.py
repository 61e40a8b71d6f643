from random import SystemRandom

from upcard.access.actors import Who
from upcard.actions.leagues import changing
from upcard.actions.previews import Change
from upcard.actions.roster import players, singles
from upcard.actions.roster.joining import add_single
from upcard.state.roster import double_bookings, player_of, single_of
from upcard.storage.models import Seat

from .addresses import LEAGUE, WEEK
from .routing import route
from .schemas.fields import NothingSchema
from .schemas.teams import (
    NewSingleSchema,
    NewSubstituteSchema,
    PairsSchema,
    PlayerChangeSchema,
    ReplacementSchema,
    RosterPlayerSchema,
    TeamsSchema,
)
from .views import View
from .views.roster import player_view
from .views.teams import team_view

SINGLES = f"{LEAGUE}/singles"
PLAYER = f"{LEAGUE}/players/<number:player>"
REPLACEMENT = f"{PLAYER}/replacement"
SUBSTITUTE = f"{WEEK}/substitutes/<number:player>"


@route("POST", SINGLES, Who.ORGANIZER, body=NewSingleSchema, answer=RosterPlayerSchema, status=201)
def create_single(slug: str, body: View) -> View:
    """Add a player who waits for a partner."""
    with changing(slug) as league:
        return player_view(add_single(league, **body))


@route("DELETE", f"{SINGLES}/<number:player>", Who.ORGANIZER, answer=NothingSchema)
def delete_single(slug: str, player: int) -> View:
    """Remove a single from the pool."""
    with changing(slug) as league:
        singles.remove_single(league, single_of(league, player))
        return {}


@route("POST", f"{SINGLES}/pairs", Who.ORGANIZER, body=PairsSchema, answer=TeamsSchema, status=201)
def pair_singles(slug: str, body: View) -> View:
    """Make teams of singles, by hand or at random. The answer has the new teams."""
    with changing(slug) as league:
        pairs = body["pairs"]
        teams = (
            singles.pair_by_hand(league, pairs) if pairs else singles.pair_at_random(league, SystemRandom())
        )
        return {"teams": [team_view(team) for team in teams]}


@route("PATCH", PLAYER, Who.ORGANIZER, body=PlayerChangeSchema, answer=RosterPlayerSchema)
def change_player(slug: str, player: int, body: View) -> View:
    """Correct a player's name or contact details."""
    with changing(slug) as league:
        seat = player_of(league, player)
        players.correct_player(league, seat, body.get("name"), body.get("contact"))
        return player_view(seat)


@route("POST", REPLACEMENT, Who.ORGANIZER, body=ReplacementSchema, answer=RosterPlayerSchema)
def replace_player(slug: str, player: int, body: View, change: Change) -> View:
    """Replace a player for good. Earlier weeks keep who played them."""
    with change.making() as league:
        seat = player_of(league, player)
        week = league.week(body["week"])
        if "single" in body:
            newcomer = single_of(league, body["single"])
        else:
            newcomer = Seat(name=body["name"], contact=body["contact"])
        players.replace_player(week, seat, newcomer)
        change.effects += double_bookings(week, seat)
        return player_view(seat)


@route("DELETE", REPLACEMENT, Who.ORGANIZER, answer=RosterPlayerSchema)
def undo_replacement(slug: str, player: int, change: Change) -> View:
    """Undo a seat's latest replacement. The newcomer becomes a single."""
    with change.making() as league:
        seat = player_of(league, player)
        players.undo_replacement(league, seat)
        return player_view(seat)


@route("PUT", SUBSTITUTE, Who.ORGANIZER, body=NewSubstituteSchema, answer=RosterPlayerSchema)
def put_substitute(slug: str, week: int, player: int, body: View, change: Change) -> View:
    """Say who stands in for a player on one night. The result is the team's."""
    with change.making() as league:
        seat = player_of(league, player)
        players.substitute(league.week(week), seat, body["name"])
        change.effects += double_bookings(league.week(week), seat)
        return player_view(seat)


@route("DELETE", SUBSTITUTE, Who.ORGANIZER, answer=RosterPlayerSchema)
def delete_substitute(slug: str, week: int, player: int, change: Change) -> View:
    """The player plays that night after all."""
    with change.making() as league:
        seat = player_of(league, player)
        players.drop_substitute(league.week(week), seat)
        return player_view(seat)
