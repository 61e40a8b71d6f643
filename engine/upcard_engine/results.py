"""Results and rulings. The winner stands apart from the score, since a leader can forfeit."""

from dataclasses import dataclass
from typing import Literal

from .errors import RuleError
from .rules import Rules
from .score import NIL, Score, Side, opponent
from .scoring import Ending

Forfeit = Side | Literal["both"]
EndedBy = Ending | Literal["ruling", "forfeit"]


@dataclass(frozen=True, slots=True)
class Result:
    score: Score
    winner: Side | None  # None after a double forfeit
    ended_by: EndedBy


@dataclass(frozen=True, slots=True)
class Ruling:
    """A score, or a forfeit with the score as it had been played."""

    score: Score
    forfeit: Forfeit | None = None

    def __post_init__(self) -> None:
        if self.forfeit is None and self.score.leader is None:
            raise RuleError(f"A game never ends tied, so {self.score} cannot be its score.")

    def result(self, rules: Rules) -> Result:
        if self.forfeit is None:
            return Result(self.score, self.score.leader, "ruling")
        if self.forfeit == "both":
            return Result(self.score, None, "forfeit")
        winner = opponent(self.forfeit)
        as_a_bye = Score.of(winner, rules.bye_points_for, rules.bye_points_against)
        return Result(as_a_bye if self.score == NIL else self.score, winner, "forfeit")
