"""The pool of players who wait for a partner."""

from collections.abc import Sequence
from random import Random

from upcard.actions.activity import record
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Invalid
from upcard.signups.names import key
from upcard.state.roster import single_of, singles_of
from upcard.storage.database import db
from upcard.storage.models import League, Seat, Team

from .teams import enroll


def join_the_pool(league: League, players: Sequence[Seat]) -> None:
    if len(singles_of(league)) + len(players) > limits.SINGLES:
        raise Invalid(f"A league can have at most {limits.SINGLES} singles.", code="too_many_singles")
    db.session.add_all(players)
    db.session.flush()


def remove_single(league: League, single: Seat) -> None:
    note_removed(league, [single.name, single.signed_up_as])
    db.session.delete(single)
    record(league, f"Removed the single {single.name}.")


def note_removed(league: League, names: Sequence[str]) -> None:
    """Remember these names, so that the next sign-up list does not bring them back unasked."""
    noted = dict.fromkeys([*league.removed, *(key(name) for name in names if name)])
    league.removed = list(noted)[-limits.SIGNUP_ROWS :]


def pair_by_hand(league: League, pairs: Sequence[Sequence[int]]) -> list[Team]:
    ids = [single_id for pair in pairs for single_id in pair]
    if len(set(ids)) < len(ids):
        raise Invalid("A single can be in only one pair, and only once.")
    return _pair(league, [[single_of(league, single_id) for single_id in sorted(pair)] for pair in pairs], "")


def pair_at_random(league: League, random: Random) -> list[Team]:
    """Pair everyone who waits. An odd one out stays in the pool."""
    singles = singles_of(league)
    if len(singles) < 2:
        raise Conflict("Pairing takes at least two singles.", code="too_few_singles")
    random.shuffle(singles)
    pairs = zip(singles[::2], singles[1::2], strict=False)
    return _pair(league, [sorted(pair, key=lambda single: single.id) for pair in pairs], " at random")


def _pair(league: League, pairs: Sequence[list[Seat]], how: str) -> list[Team]:
    teams = [enroll(league, "", pair) for pair in pairs]
    db.session.flush()
    for first, second in pairs:
        record(league, f"Paired {first.name} with {second.name}{how}.")
    return teams
