"""Handing a prize over, and taking the check mark back."""

from collections.abc import Iterator
from contextlib import contextmanager

from upcard.actions.activity import record
from upcard.basics.refusals import NotFound
from upcard.basics.times import now
from upcard.state.prizes import MISDIRECTED, Prize, ledger, player_key
from upcard.state.season import Season
from upcard.storage.database import db
from upcard.storage.models import Handover, League, Seat


def hand_over(league: League, key: str) -> None:
    prize = _find(league, key)
    if prize.handed_at is None:
        words = {"kind": prize.kind, "week": prize.week, "recipient": prize.recipient, "text": prize.text}
        league.handovers.append(Handover(key=key, team_id=prize.team, at=now(), **words))
        record(league, f"Handed {prize.recipient} a prize for {prize.occasion(league)}: {prize.text}.")


def uncheck(league: League, key: str) -> None:
    prize = _find(league, key)
    if prize.handed_at:
        league.handovers = [each for each in league.handovers if each.key != key]
        record(league, f"Unchecked a prize to {prize.recipient} for {prize.occasion(league)}: {prize.text}.")


@contextmanager
def prizes_following(league: League, seat: Seat) -> Iterator[None]:
    """Keep a seat's prizes with whoever sat in it: one that was handed to somebody else is owed again."""
    before = {week.number: seat.name_in(week.number) for week in league.weeks}
    yield
    handovers = league.handovers
    for week, was in before.items():
        key, name = player_key(week, seat), seat.name_in(week)
        if name == was:
            continue
        if given := next((each for each in handovers if each.key == key), None):
            given.key = f"{key}{MISDIRECTED}{given.id}"
            db.session.flush()  # the key is about to be used again
        earlier = (each for each in handovers if each.key.startswith(key + MISDIRECTED))
        if theirs := next((each for each in earlier if each.recipient == name), None):
            theirs.key = key


def _find(league: League, key: str) -> Prize:
    for prize in ledger(Season(league)):
        if prize.key == key:
            return prize
    raise NotFound("Nobody is owed that prize. A result may have changed.")
