"""Handing a prize over, and taking the check mark back."""

from upcard.actions.activity import record
from upcard.basics.refusals import NotFound
from upcard.basics.times import now
from upcard.state.prizes import Prize, handovers_of, ledger
from upcard.state.season import Season
from upcard.storage.database import db
from upcard.storage.models import Handover, League


def hand_over(league: League, key: str) -> None:
    prize = _find(league, key)
    if prize.handed_at is None:
        words = {"kind": prize.kind, "week": prize.week, "recipient": prize.recipient, "text": prize.text}
        db.session.add(Handover(league_id=league.id, key=key, team_id=prize.team, at=now(), **words))
        record(league, f"Handed {prize.recipient} a prize for {prize.occasion}: {prize.text}.")


def uncheck(league: League, key: str) -> None:
    prize = _find(league, key)
    for handover in handovers_of(league):
        if handover.key == key:
            db.session.delete(handover)
            record(league, f"Unchecked a prize to {prize.recipient} for {prize.occasion}: {prize.text}.")


def _find(league: League, key: str) -> Prize:
    for prize in ledger(Season(league)):
        if prize.key == key:
            return prize
    raise NotFound("Nobody is owed that prize. A result may have changed.")
