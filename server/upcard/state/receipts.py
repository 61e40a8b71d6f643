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


def receipt_for(scorecard: Scorecard) -> Receipt:
    """Where a scorecard's latest version stands."""
    week = db.session.get_one(Week, scorecard.week_id)
    round_ = week.round_to_read(scorecard.round)
    if scorecard.hold == "withdrawn":
        return Receipt(scorecard.version, hold="withdrawn")
    if scorecard.hold == "moved" and (moved := game_that_left(week, scorecard, Place.of(scorecard.contents))):
        place = moved.destination_for(scorecard)
        where = describe(place, week, scorecard.pair)
        detail = f"Another phone moved this game to {where}. Move this scorecard too."
        return Receipt(scorecard.version, None, "pairing_clash", detail, "moved", place)
    if is_of_a_void_game(week, scorecard):
        return Receipt(scorecard.version, None, "pairing_clash", obstacle(week, scorecard), "set_aside")
    if scorecard.hold:
        return Receipt(scorecard.version, None, "pairing_clash", PUT_ASIDE)
    if scorecard.team_b is None and scorecard.team_a in round_.byes:
        return Receipt(scorecard.version)
    if game := round_.game_of(scorecard.pair):
        return Receipt(scorecard.version, Night(week).judged(game))
    if clash := obstacle(week, scorecard):
        return Receipt(scorecard.version, None, "pairing_clash", clash)
    if week.status == "open":
        return Receipt(scorecard.version, None, "pairing_clash", PUT_ASIDE)
    return Receipt(scorecard.version, None, "week_closed", week.why_not_open)
