from flask import Response

from upcard.access.actors import Who
from upcard.actions.leagues import reading
from upcard.actions.night import rulings
from upcard.actions.night.scorecards import deliver
from upcard.actions.previews import Change
from upcard.state.lookups import game_of
from upcard.state.night import judged_now

from .addresses import GAME
from .routing import route
from .schemas.games import (
    AcceptanceSchema,
    GameLinesSchema,
    HistoryPageSchema,
    HistorySchema,
    NewRulingSchema,
    PickSchema,
)
from .schemas.weeks import WeekSchema
from .scorecards import device
from .views import View
from .views.games import game_lines_view, history_view
from .weeks import read_week


@route("GET", GAME, Who.ANYONE, answer=GameLinesSchema)
def read_game(slug: str, game_id: int) -> View:
    """A game, with its official scorecard's lines."""
    with reading(slug):
        return game_lines_view(judged_now(game_of(game_id)))


@route("GET", f"{GAME}/history", Who.ORGANIZER, query=HistoryPageSchema, answer=HistorySchema)
def read_history(slug: str, game_id: int, query: View) -> View:
    """Every version of the game's scorecards, and all that organizers did to it."""
    with reading(slug):
        return history_view(game_of(game_id), query["skip"])


@route("PUT", f"{GAME}/ruling", Who.ORGANIZER, body=NewRulingSchema, answer=GameLinesSchema)
def rule_on_game(slug: str, game_id: int, body: View, change: Change) -> View:
    """Rule a score or a forfeit, in any week. A ruling outranks scorecards."""
    with change.making():
        game, note = game_of(game_id), body["note"] or ""
        score, forfeit = body.get("score", body.get("played")), body.get("forfeit")
        if "replaces" in body:
            shown = body["replaces"] and rulings.Shown(**body["replaces"])
            rulings.check_replaces(game, shown, score, forfeit, body["winner"])
        if forfeit:
            rulings.rule_forfeit(game, forfeit, note, score, body["left"], body["loners"])
        else:
            rulings.rule_score(game, body["score"], note, body["winner"], body["loners"])
    return read_game(slug, game_id)


@route("DELETE", f"{GAME}/ruling", Who.ORGANIZER, answer=GameLinesSchema)
def lift_ruling(slug: str, game_id: int, change: Change) -> View:
    """Let the scorecards decide again."""
    with change.making():
        game = game_of(game_id)
        rulings.lift_ruling(game)
        return game_lines_view(judged_now(game))  # now: the ruling may be all that kept the game


@route("POST", f"{GAME}/accept", Who.ORGANIZER, body=AcceptanceSchema, answer=GameLinesSchema)
def accept_score(slug: str, game_id: int, body: View, change: Change) -> View:
    """Accept the score of a game that ran out of time and that the table has not confirmed."""
    with change.making():
        rulings.accept_time_up(game_of(game_id), body["score"])
    return read_game(slug, game_id)


@route("POST", f"{GAME}/pick", Who.ORGANIZER, body=PickSchema, answer=GameLinesSchema)
def pick_scorecard(slug: str, game_id: int, body: View, change: Change) -> View:
    """Settle a dispute by saying which scorecard is right. A game still in play goes on."""
    with change.making():
        deliver(slug, *rulings.pick_scorecard(game_of(game_id), body["card"], body["version"]), device())
    return read_game(slug, game_id)


@route("POST", f"{GAME}/put-aside", Who.ORGANIZER, answer=WeekSchema)
def put_scorecards_aside(slug: str, game_id: int, change: Change) -> Response:
    """Stop a doubled or stray game's scorecards from counting. A game that only they made goes with them."""
    with change.making():
        game = game_of(game_id)
        rulings.put_scorecards_aside(game)
        week = game.round.week.number
    return read_week(slug, week)
