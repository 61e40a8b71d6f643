"""Finding a league's players, and who plays when."""

from collections.abc import Iterator

from sqlalchemy import select

from upcard.basics.refusals import NotFound
from upcard.signups.names import key
from upcard.storage.database import db
from upcard.storage.models import League, Seat, Team, Week

from .lookups import teams_with_players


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


def has_played_since(team: Team, week: int) -> bool:
    """Whether it has had a game or a bye in that week or a later one."""
    rounds = (round_ for each in team.league.weeks if each.number >= week for round_ in each.rounds)
    return any(team.id in round_.seating.seated for round_ in rounds)


def undone_withdrawal(team: Team) -> int | None:
    """The closed week that it had withdrawn from, if it was brought back and has only missed games since."""
    week = team.was_withdrawn_week
    if week is None or team.withdrawn_week is not None or has_played_since(team, week):
        return None
    return (
        week if any(each.number == week and each.status == "closed" for each in team.league.weeks) else None
    )


def double_bookings(week: Week, seat: Seat) -> Iterator[str]:
    """The other seats that whoever fills this one also has that week."""
    name = seat.name_in(week.number)
    for team in teams_with_players(week.league):
        others = (other.name_in(week.number) for other in team.players if other is not seat)
        if team.plays_in(week.number) and key(name) in map(key, others):
            yield f"{name} also plays for {team.name} in week {week.number}, and cannot be in two seats."
