"""Finding a league's players."""

from sqlalchemy import select

from upcard.basics.refusals import NotFound
from upcard.storage.database import db
from upcard.storage.models import League, Seat


def singles_of(league: League) -> list[Seat]:
    query = select(Seat).where(Seat.league_id == league.id, Seat.team_id.is_(None))
    return list(db.session.scalars(query.order_by(Seat.id)))


def single_of(league: League, single_id: int) -> Seat:
    single = db.session.get(Seat, single_id)
    if single is None or single.league_id != league.id or single.team_id is not None:
        raise NotFound("That player is not waiting for a partner.")
    return single


def player_of(league: League, player_id: int) -> Seat:
    player = db.session.get(Seat, player_id)
    if player is None or player.league_id != league.id:
        raise NotFound(f"{league.name} has no such player.")
    return player
