"""One stored game as it stands now: what its scorecards say, and whatever outranks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

import upcard_engine as engine
from upcard.basics.pacing import paced
from upcard.storage.models import Game
from upcard.storage.models.scorecards import Hold
from upcard.storage.scorecard_json import read_scorecard, read_sides, read_start
from upcard.storage.scorecard_store import Record
from upcard_engine import Result, RoomClock, Rules, Score, Side, Sides
from upcard_engine.clock import game_deadline
from upcard_engine.game import Status
from upcard_engine.loners import loners
from upcard_engine.scorecards import ScoredCard
from upcard_engine.verdicts import decide, is_locked, locked_result


class Setting(NamedTuple):
    """Where and when a game is judged."""

    week: int
    round: int
    rules: Rules
    closed: bool
    clock: RoomClock | None
    now: datetime


@dataclass(frozen=True)
class HeldScorecard:
    key: str
    contents: dict[str, Any]
    received_at: datetime
    kept_by: int | None = None
    by_organizer: bool = False
    hold: Hold | None = None

    @classmethod
    def of(cls, row: Record) -> "HeldScorecard":
        return cls(row.key, row.contents, row.received_at, row.kept_by, row.by_organizer, row.hold)

    @property
    def sides(self) -> Sides:
        return read_sides(self.contents)

    def facing(self, sides: Sides) -> engine.Scorecard:
        """The scorecard with its sides in the order of `sides`, which it may name only in part."""
        return self._flipped if sides.opposes(self.sides) else self._read

    def scored(self, sides: Sides, rules: Rules, deadline: datetime | None = None) -> ScoredCard:
        """What it says by itself."""
        scorecard = self.facing(sides)
        return ScoredCard(scorecard, engine.score_lines(scorecard.lines, rules, deadline))

    @cached_property
    def _read(self) -> engine.Scorecard:
        return read_scorecard(self.key, self.contents)

    @cached_property
    def _flipped(self) -> engine.Scorecard:
        return self._read.flipped()


@dataclass(frozen=True)
class JudgedGame:
    game: Game | Record  # a scorecard's way in reads the same columns without the ORM
    setting: Setting
    all_scorecards: Sequence[HeldScorecard]

    @cached_property
    def scorecards(self) -> list[HeldScorecard]:
        """Those that count."""
        return [scorecard for scorecard in self.all_scorecards if scorecard.hold is None]

    @cached_property
    def sides(self) -> Sides:
        game = self.game
        return Sides.of(game.team_a, game.team_b, game.partner_a, game.partner_b)

    @cached_property
    def played(self) -> engine.Game:
        """What the scorecards alone say."""
        game, setting = self.game, self.setting
        scorecards = [scorecard.facing(self.sides) for scorecard in paced(self.scorecards)]
        return engine.judge(scorecards, setting.rules, setting.now, setting.clock, self._extra, game.accepted)

    @cached_property
    def deadline(self) -> datetime | None:
        """This table's own deadline. Like a locked result, it is known without scoring any hands."""
        starts = (read_start(scorecard.contents) for scorecard in self.scorecards)
        return game_deadline(self.setting.rules, self.setting.clock, starts, self._extra)

    @cached_property
    def decided(self) -> engine.Game:
        return decide(self.played, self.setting.rules, self.game.ruling, self.game.fixed, self.setting.closed)

    @property
    def locked(self) -> bool:
        return is_locked(self.game.ruling, self.setting.closed)

    @property
    def result(self) -> Result | None:
        if self.locked:  # a season is added up without scoring its closed weeks' hands again
            return locked_result(self.setting.rules, self.game.ruling, self.game.fixed)
        return self.played.result

    @property
    def status(self) -> Status:
        return "final" if self.result else self.decided.status

    @property
    def score(self) -> Score:
        return (self.result or self.decided).score

    @property
    def winner(self) -> int | None:
        return self.team(self.result.winner) if self.result else None

    @property
    def hands(self) -> int | None:
        """How many scoring hands the score is made of, if the scorecards tell."""
        if self.game.ruling:
            return None
        if official := self.played.official:
            return official.tally.hands
        return None if self.scorecards else 0

    @property
    def loners(self) -> dict[int, int]:
        """How many each made. A ruling or the close fixes them, as it does the score."""
        if self.locked and self.game.loners is not None:
            return {int(by): count for by, count in self.game.loners.items()}
        return dict(loners(self.played.official, self.sides)) if self.played.official else {}

    @property
    def seen(self) -> dict[str, int]:
        return {scorecard.key: scorecard.contents["version"] for scorecard in self.scorecards}

    @property
    def withdrawn(self) -> dict[str, int]:
        return {
            scorecard.key: scorecard.contents["version"]
            for scorecard in self.all_scorecards
            if scorecard.hold == "withdrawn"
        }

    @property
    def has_lines(self) -> bool:
        return any(scorecard.contents["lines"] for scorecard in self.scorecards)

    @property
    def _extra(self) -> timedelta:
        return timedelta(seconds=self.game.extra_seconds)

    def scorecard(self, key: str) -> HeldScorecard:
        return next(scorecard for scorecard in self.all_scorecards if scorecard.key == key)

    def team(self, side: Side | None) -> int | None:
        return {"a": self.game.team_a, "b": self.game.team_b, None: None}[side]
