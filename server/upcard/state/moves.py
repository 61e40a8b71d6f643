"""A game that a table has moved to another round, week or opponent, and the scorecards that it left."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import select

import upcard_engine as engine
from upcard.storage.database import db
from upcard.storage.models import Game, Scorecard, Week
from upcard.storage.models.night import Move
from upcard.storage.scorecard_json import read_sides
from upcard_engine import Score, Sides
from upcard_engine.scorecards import Reading, live_cards

from .judged_game import HeldScorecard


class Place(NamedTuple):
    """The game that a scorecard names, with the sides in the scorecard's order."""

    week: int
    round: int
    sides: Sides

    @classmethod
    def of(cls, named: dict[str, Any]) -> "Place":
        return cls(named["week"], named["round"], read_sides(named))

    @property
    def pair(self) -> str:
        return self.sides.key

    def is_(self, other: "Place") -> bool:
        return (self.week, self.round, self.pair) == (other.week, other.round, other.pair)

    def facing(self, sides: Sides) -> "Place":
        return self._replace(sides=self.sides.flipped()) if sides.opposes(self.sides) else self


@dataclass(frozen=True)
class MovedGame:
    week: Week
    move: Move
    mover: Scorecard  # as it is now, wherever that is

    @cached_property
    def origin(self) -> Place:
        return Place(self.week.number, self.move["round"], read_sides(self.move))

    @property
    def destination(self) -> Place:
        """Where it went, with the sides in the origin's order."""
        return Place.of(self.mover.contents).facing(self.origin.sides)

    def destination_for(self, scorecard: Scorecard) -> Place:
        """Where it went, with the sides in the order of a scorecard that is still at the origin."""
        place = self.destination
        is_reversed = self.origin.sides.opposes(read_sides(scorecard.contents))
        return place._replace(sides=place.sides.flipped()) if is_reversed else place

    def game_at_destination(self) -> Game | None:
        """The game that it has there, if it has one and is still in this week."""
        place = self.destination
        if place.week != self.week.number:
            return None
        return self.week.round_to_read(place.round).game_of(place.pair)

    def read(self, scorecard: Scorecard) -> engine.Scorecard:
        """A scorecard of the origin or the destination, with the sides in one order."""
        place = self.origin if Place.of(scorecard.contents).is_(self.origin) else self.destination
        return HeldScorecard.of(scorecard).facing(place.sides)

    def dissenters(self) -> Iterator[tuple[Scorecard, Score]]:
        """The scorecards still at the origin that say something else than the moved game does."""
        rules, move = self.week.game_rules, self.move
        involved = {*move["left"], *move["stayed"]}
        behind = {
            scorecard.key: scorecard
            for scorecard in scorecards_at(self.week, self.origin)
            if scorecard.key in involved and scorecard.hold in (None, "moved")
        }
        if not behind:
            return
        there = scorecards_at(db.session.get_one(Week, self.mover.week_id), self.destination)
        moved = [Reading(self.read(scorecard), rules) for scorecard in there]
        mover = replace(self.read(self.mover), seen=move["seen"])
        ruled = (game := self.game_at_destination()) and game.ruling
        live = {scorecard.id for scorecard in live_cards([mover, *map(self.read, behind.values())])}
        for key, scorecard in behind.items():
            reading = Reading(self.read(scorecard), rules)
            # One that still counts is in doubt even if it has come to agree.
            if scorecard.hold is None or (
                key in live and not ruled and not any(map(reading.is_behind, moved))
            ):
                yield scorecard, reading.score


def moved_games(week: Week) -> list[MovedGame]:
    """The games that have moved out of this week's rounds."""
    if not week.moves:
        return []
    keys = [move["card"] for move in week.moves]
    query = select(Scorecard).where(Scorecard.league_id == week.league_id, Scorecard.key.in_(keys))
    movers = {scorecard.key: scorecard for scorecard in db.session.scalars(query)}
    return [MovedGame(week, move, movers[move["card"]]) for move in week.moves if move["card"] in movers]


def game_that_left(week: Week, scorecard: Scorecard, here: Place) -> MovedGame | None:
    left = (
        moved for moved in moved_games(week) if moved.origin.is_(here) and scorecard.key in moved.move["left"]
    )
    return next(left, None)


def scorecards_at(week: Week, place: Place) -> list[Scorecard]:
    """The scorecards that name a game, whether they count or not."""
    return [
        scorecard
        for scorecard in week.all_scorecards
        if (scorecard.round, scorecard.pair) == (place.round, place.pair)
    ]


def describe(place: Place, seen_from: Week, pair: str) -> str:
    """Such as "game 2", with the week and the teams if they are not those of `seen_from` and `pair`."""
    week = "" if place.week == seen_from.number else f" of week {place.week}"
    who = seen_from.league.versus(place.sides) + ("" if place.sides.b else ", a bye")
    return f"game {place.round}{week}" + ("" if place.pair == pair else f" ({who})")
