"""Finding what a request names."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from upcard.basics.refusals import NotFound
from upcard.storage.database import db
from upcard.storage.models import Game, League, Round, Team, Week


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


def every_league() -> Sequence[League]:
    """Newest first."""
    return db.session.scalars(select(League).order_by(League.id.desc())).all()


def latest_slug() -> str | None:
    """That of the league which changed last."""
    return db.session.scalar(select(League.slug).order_by(League.revision.desc(), League.id.desc()))


def slugs_around(league: League) -> tuple[str | None, str | None]:
    """Those of the season before it and the season after it."""
    before = select(League.slug).where(League.id == league.previous_id)
    after = select(League.slug).where(League.previous_id == league.id).order_by(League.id.desc())
    return db.session.scalar(before), db.session.scalar(after)


def teams_with_players(league: League) -> Sequence[Team]:
    """As `league.teams`, with one query for all their players instead of one a team."""
    teams = select(Team).where(Team.league_id == league.id).options(selectinload(Team.players))
    return db.session.scalars(teams.order_by(Team.id)).all()
