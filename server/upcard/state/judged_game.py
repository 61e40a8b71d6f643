"""One stored game as it stands now: what its cards say, and whatever outranks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import upcard_engine as engine
from upcard.storage.card_json import read_card
from upcard_engine import Result, RoomClock, Rules, Ruling, Score, Side
from upcard_engine.game import Status


class GameRow(Protocol):
    """A `Game`, or the same columns read without the ORM."""

    @property
    def id(self) -> int: ...
    @property
    def table(self) -> int: ...
    @property
    def team_a(self) -> int: ...
    @property
    def team_b(self) -> int: ...
    @property
    def set_aside(self) -> bool: ...
    @property
    def extra_seconds(self) -> float: ...
    @property
    def accepted(self) -> Score | None: ...
    @property
    def ruling(self) -> Ruling | None: ...
    @property
    def fixed(self) -> Result | None: ...


class Setting(NamedTuple):
    """Where and when a game is judged."""

    week: int
    round: int
    rules: Rules
    closed: bool
    clock: RoomClock | None
    now: datetime


class HeldScorecard(NamedTuple):
    key: str
    contents: dict[str, Any]
    received_at: datetime

    def facing(self, team_a: int) -> engine.Scorecard:
        """The card with its sides as the game has them."""
        card = read_card(self.key, self.contents)
        return card if self.contents["teams"]["a"] == team_a else card.flipped()


@dataclass(frozen=True)
class JudgedGame:
    game: GameRow
    setting: Setting
    cards: Sequence[HeldScorecard]

    @cached_property
    def played(self) -> engine.Game:
        """What the cards alone say."""
        game, setting = self.game, self.setting
        cards = [card.facing(game.team_a) for card in self.cards]
        extra = timedelta(seconds=game.extra_seconds)
        return engine.judge(cards, setting.rules, setting.now, setting.clock, extra, game.accepted)

    @property
    def locked(self) -> bool:
        """Cards no longer change it."""
        return self.game.ruling is not None or self.setting.closed

    @property
    def result(self) -> Result | None:
        return locked_result(self.game, self.setting.rules) if self.locked else self.played.result

    @property
    def status(self) -> Status:
        if self.result:
            return "final"
        return "waiting" if self.locked else self.played.status

    @property
    def score(self) -> Score:
        return self.result.score if self.result else self.played.score

    @property
    def winner(self) -> int | None:
        return self.team(self.result.winner) if self.result else None

    @property
    def seen(self) -> dict[str, int]:
        return {card.key: card.contents["version"] for card in self.cards}

    @property
    def has_lines(self) -> bool:
        return any(card.contents["lines"] for card in self.cards)

    def team(self, side: Side | None) -> int | None:
        return {"a": self.game.team_a, "b": self.game.team_b, None: None}[side]


def locked_result(game: GameRow, rules: Rules) -> Result | None:
    return game.ruling.result(rules) if game.ruling else game.fixed
