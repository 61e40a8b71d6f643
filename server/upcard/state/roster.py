"""Finding a league's players, and who plays when."""

from collections.abc import Iterator

from sqlalchemy import select

from upcard.basics.refusals import NotFound
from upcard.signups.names import key
from upcard.signups.shapes import Entry, Person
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
    if week is None or team.withdrawn_week is not None or has_played_since(team, week + 1):
        return None  # in that week itself it may have played, and left in mid-night
    closed = (each.number for each in team.league.weeks if each.status == "closed")
    return week if week in closed else None


def double_bookings(week: Week, seat: Seat) -> Iterator[str]:
    """The other seats that whoever fills this one also has that week."""
    name = seat.name_in(week.number)
    for team in teams_with_players(week.league):
        others = (other.name_in(week.number) for other in team.players if other is not seat)
        if team.plays_in(week.number) and key(name) in map(key, others):
            yield f"{name} also plays for {team.name} in {week.name}, and cannot be in two seats."


def pool_of(league: League) -> list[Entry]:
    return [Entry((), "", (person_of(single),)) for single in singles_of(league)]


def roster_of(league: League) -> list[Entry]:
    """Everyone in the league, by every name under which a sign-up list may know them."""
    entries = pool_of(league)
    for team in teams_with_players(league):
        past = (each for seat in team.players for each in seat.predecessors)
        before = (Person(each["name"], each["contact"], each["signed_up_as"]) for each in past)
        entries.append(Entry((), team.name, (*map(person_of, team.players), *before)))
    return entries


def person_of(seat: Seat) -> Person:
    return Person(seat.name, seat.contact, seat.signed_up_as)
