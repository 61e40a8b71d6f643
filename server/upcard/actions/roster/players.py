"""Who sits in a team's seats: corrections, substitutes for a night, and replacements for good."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from upcard.actions.activity import record
from upcard.actions.season.prizes import prizes_following
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Invalid
from upcard.storage.database import db
from upcard.storage.models import League, Seat, Team, Week
from upcard.storage.models.roster import Predecessor, Substitute

from .teams import is_named_after_players, rename_team


def correct_player(league: League, player: Seat, name: str | None, contact: str | None) -> None:
    """Respell a name, or change contact details. It is the same person, so past weeks change too."""
    if name is not None and name != player.name:
        record(league, f"Corrected the name {player.name} to {name}.")
        with _team_name_following(league, player):
            player.name, player.signed_up_as = name, player.signed_up_as or player.name
    if contact is not None and contact != player.contact:
        player.contact = contact
        record(league, f"Changed the contact details of {player.name}.")


def substitute(week: Week, player: Seat, name: str) -> None:
    """Name a substitute for one week, even a closed one: who sat in is often written down afterwards."""
    team = _team_of(week.league, player)
    others = [each for each in player.substitutes if each["week"] != week.number]
    with prizes_following(week.league, player):
        player.substitutes = sorted(
            [*others, Substitute(week=week.number, name=name)], key=itemgetter("week")
        )
    record(week.league, f"Put {name} in as a substitute for {team.name} in {week.name}.")


def drop_substitute(week: Week, player: Seat) -> None:
    team, name = _team_of(week.league, player), player.name_in(week.number)
    others = [each for each in player.substitutes if each["week"] != week.number]
    if others != player.substitutes:
        with prizes_following(week.league, player):
            player.substitutes = others
        record(week.league, f"Took {name} out as a substitute for {team.name} in {week.name}.")


def replace_player(week: Week, player: Seat, newcomer: Seat) -> None:
    """Give a seat to someone else from this week on. A newcomer from the singles pool leaves it."""
    league, team = week.league, _team_of(week.league, player)
    if len(player.predecessors) >= limits.REPLACEMENTS:
        raise Invalid(f"A seat can change hands at most {limits.REPLACEMENTS} times.")
    if player.predecessors and week.number <= (last_week := player.predecessors[-1]["last_week"]):
        message = f"{player.name} only joins in week {last_week + 1}. Undo that replacement first."
        raise Conflict(message, code="already_replaced")
    if newcomer.name == player.name:
        raise Conflict(f"{player.name} already has this seat.", code="already_replaced")
    record(league, f"Replaced {player.name} with {newcomer.name} in {team.name} from {week.name}.")
    leaver = Predecessor(
        name=player.name, contact=player.contact, signed_up_as=player.signed_up_as, last_week=week.number - 1
    )
    with prizes_following(league, player), _team_name_following(league, player):
        player.predecessors = [*player.predecessors, leaver]
        player.name, player.contact = newcomer.name, newcomer.contact
        player.signed_up_as = newcomer.signed_up_as or ""
    if newcomer in db.session:
        db.session.delete(newcomer)


def undo_replacement(league: League, player: Seat) -> None:
    """Give a seat back to its last holder. The newcomer goes to the singles pool, so that nobody is lost."""
    team = _team_of(league, player)
    if not player.predecessors:
        raise Conflict(f"{player.name} has not replaced anyone.", code="not_replaced")
    *earlier, back = player.predecessors
    db.session.add(as_single(player))
    record(league, f"Gave {back['name']} the seat in {team.name} back from {player.name}.")
    with prizes_following(league, player), _team_name_following(league, player):
        player.predecessors = earlier
        player.name, player.contact, player.signed_up_as = back["name"], back["contact"], back["signed_up_as"]


def as_single(player: Seat) -> Seat:
    """The person, without the seat and its history."""
    return Seat(
        league_id=player.league_id, name=player.name, contact=player.contact, signed_up_as=player.signed_up_as
    )


def _team_of(league: League, player: Seat) -> Team:
    if player.team_id is None:
        raise Conflict(f"{player.name} is not in a team.", code="no_team")
    return league.team(player.team_id)


@contextmanager
def _team_name_following(league: League, player: Seat) -> Iterator[None]:
    """A team that is named after its players stays so."""
    team = league.team(player.team_id) if player.team_id else None
    follows = team is not None and is_named_after_players(team)
    yield
    if team and follows:
        rename_team(team, "")
