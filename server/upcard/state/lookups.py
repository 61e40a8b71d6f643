"""Finding what a request names."""

from sqlalchemy import select

from upcard.basics.refusals import NotFound
from upcard.storage.database import db
from upcard.storage.models import Game, League, Round, Week


def no_such_league() -> NotFound:
    return NotFound("There is no league at this address.")


def slug_of_game(game_id: int) -> str:
    query = select(League.slug).join(Week).join(Round).join(Game).where(Game.id == game_id)
    if slug := db.session.scalar(query):
        return slug
    raise NotFound("There is no such game.")


def game_of(game_id: int) -> Game:
    if game := db.session.get(Game, game_id):
        return game
    raise NotFound("There is no such game.")
