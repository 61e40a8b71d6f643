"""What a phone is told about the scorecard that it has sent."""

from dataclasses import dataclass
from typing import Literal

from upcard.storage.database import db
from upcard.storage.models import Scorecard, Week

from .judged_game import JudgedGame
from .moves import Place, describe, game_that_left
from .night import Night
from .unplaced import is_of_a_void_game, obstacle

PUT_ASIDE = "The organizer has put this scorecard aside."


@dataclass(frozen=True)
class Receipt:
    stored: int
    game: JudgedGame | None = None
    problem: Literal["pairing_clash", "week_closed"] | None = None
    detail: str | None = None
    hold: Literal["withdrawn", "moved", "set_aside"] | None = None
    moved_to: Place | None = None


def receipt_for(card: Scorecard) -> Receipt:
    """Where a scorecard's latest version stands."""
    week = db.session.get_one(Week, card.week_id)
    round_ = week.round_to_read(card.round)
    if card.hold == "withdrawn":
        return Receipt(card.version, hold="withdrawn")
    if card.hold == "moved" and (moved := game_that_left(week, card, Place.of(card.contents))):
        place = moved.destination_for(card)
        detail = (
            f"Another phone moved this game to {describe(place, week, card.pair)}. Move this scorecard too."
        )
        return Receipt(card.version, None, "pairing_clash", detail, "moved", place)
    if is_of_a_void_game(week, card):
        return Receipt(card.version, None, "pairing_clash", obstacle(week, card), "set_aside")
    if card.hold:
        return Receipt(card.version, None, "pairing_clash", PUT_ASIDE)
    if card.team_b is None and card.team_a in round_.byes:
        return Receipt(card.version)
    if game := round_.game_of(card.pair):
        return Receipt(card.version, Night(week).judged(game))
    if clash := obstacle(week, card):
        return Receipt(card.version, None, "pairing_clash", clash)
    if week.status == "open":
        return Receipt(card.version, None, "pairing_clash", PUT_ASIDE)
    return Receipt(card.version, None, "week_closed", week.why_not_open)
