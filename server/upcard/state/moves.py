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
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Score
from upcard_engine.scorecards import Reading, live_cards

from .judged_game import HeldScorecard


class Place(NamedTuple):
    """The game that a scorecard names, with the teams in the scorecard's order."""

    week: int
    round: int
    a: int
    b: int | None

    @classmethod
    def of(cls, named: dict[str, Any]) -> "Place":
        return cls(named["week"], named["round"], named["teams"]["a"], named["teams"]["b"])

    @property
    def pair(self) -> str:
        return pair_key(self.a, self.b)

    def is_(self, other: "Place") -> bool:
        return (self.week, self.round, self.pair) == (other.week, other.round, other.pair)

    def reversed(self) -> "Place":
        return self if self.b is None else self._replace(a=self.b, b=self.a)


@dataclass(frozen=True)
class MovedGame:
    week: Week
    move: Move
    mover: Scorecard  # as it is now, wherever that is

    @cached_property
    def origin(self) -> Place:
        return Place(self.week.number, self.move["round"], *self.move["teams"])

    @property
    def destination(self) -> Place:
        """With its teams in the order of the origin's."""
        place = Place.of(self.mover.contents)
        return place.reversed() if HeldScorecard.of(self.mover).is_reversed(*self.move["teams"]) else place

    def destination_for(self, card: Scorecard) -> Place:
        """With its teams in the order of a scorecard that is still at the origin."""
        is_reversed = HeldScorecard.of(card).is_reversed(self.origin.a, self.origin.b)
        return self.destination.reversed() if is_reversed else self.destination

    def game_at_destination(self) -> Game | None:
        """None if it has no game, or is in another week."""
        place = self.destination
        return (
            self.week.round_to_read(place.round).game_of(place.pair)
            if place.week == self.week.number
            else None
        )

    def read(self, card: Scorecard) -> engine.Scorecard:
        """A scorecard of the origin or the destination, with the sides in one order."""
        place = self.origin if Place.of(card.contents).is_(self.origin) else self.destination
        return HeldScorecard.of(card).facing(place.a, place.b)

    def dissenters(self) -> Iterator[tuple[Scorecard, Score]]:
        """The scorecards still at the origin that say something else than the moved game does."""
        rules, move = self.week.rules, self.move
        involved = {*move["left"], *move["stayed"]}
        behind = {
            card.key: card
            for card in cards_at(self.week, self.origin)
            if card.key in involved and card.hold in (None, "moved")
        }
        if not behind:
            return
        there = cards_at(db.session.get_one(Week, self.mover.week_id), self.destination)
        moved = [Reading(self.read(card), rules) for card in there]
        mover = replace(self.read(self.mover), seen=move["seen"])
        ruled = (game := self.game_at_destination()) and game.ruling
        live = {card.id for card in live_cards([mover, *map(self.read, behind.values())])}
        for key, card in behind.items():
            reading = Reading(self.read(card), rules)
            # One that still counts is in doubt even if it has come to agree.
            if card.hold is None or (key in live and not ruled and not any(map(reading.is_behind, moved))):
                yield card, reading.score


def moved_games(week: Week) -> list[MovedGame]:
    """The games that have moved out of this week's rounds."""
    if not week.moves:
        return []
    keys = [move["card"] for move in week.moves]
    query = select(Scorecard).where(Scorecard.league_id == week.league_id, Scorecard.key.in_(keys))
    movers = {card.key: card for card in db.session.scalars(query)}
    return [MovedGame(week, move, movers[move["card"]]) for move in week.moves if move["card"] in movers]


def game_that_left(week: Week, card: Scorecard) -> MovedGame | None:
    here = Place.of(card.contents)
    left = (moved for moved in moved_games(week) if moved.origin.is_(here) and card.key in moved.move["left"])
    return next(left, None)


def cards_at(week: Week, place: Place) -> list[Scorecard]:
    """Whether they count or not."""
    return [card for card in week.all_cards if (card.round, card.pair) == (place.round, place.pair)]


def describe(place: Place, seen_from: Week, pair: str) -> str:
    """Such as "game 2", with the week and the teams if they are not those of `seen_from` and `pair`."""
    names = seen_from.league.names
    week = "" if place.week == seen_from.number else f" of week {place.week}"
    teams = f"{names[place.a]} v {names[place.b]}" if place.b else f"a bye for {names[place.a]}"
    return f"game {place.round}{week}" + ("" if place.pair == pair else f" ({teams})")
