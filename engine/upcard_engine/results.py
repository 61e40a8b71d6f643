"""Results and rulings. The winner stands apart from the score, since a leader can forfeit."""

from dataclasses import dataclass
from typing import Literal

from .endings import Ending
from .errors import RuleError
from .rules import Rules
from .score import NIL, Score, Side, TeamId, opponent

Forfeit = Side | Literal["both"]
EndedBy = Ending | Literal["ruling", "forfeit"]


@dataclass(frozen=True, slots=True)
class Result:
    score: Score
    winner: Side | None  # None after a double forfeit, or in a tie
    ended_by: EndedBy
    excused: TeamId | None = None  # whose partner forfeited by leaving, and who scores a bye instead

    @property
    def tie(self) -> bool:
        """A double forfeit is two losses, never a tie."""
        return self.winner is None and self.ended_by != "forfeit"


@dataclass(frozen=True, slots=True)
class Ruling:
    """A score, or a forfeit with the score as it had been played."""

    score: Score
    forfeit: Forfeit | None = None
    tie: Side | Literal["stands"] | None = None  # what an equal score means: who broke it, or that it stands
    excused: TeamId | None = None

    def __post_init__(self) -> None:
        if self.forfeit is None and self.score.leader is None and self.tie is None:
            raise RuleError(f"A game never ends tied, so {self.score} cannot be its score.")

    @classmethod
    def of_score(cls, score: Score, rules: Rules, winner: Side | None = None) -> "Ruling":
        """A score that `rules` let a game end at. `winner` says who won an unscored tie-break hand."""
        if score.leader is None and rules.ties == "unscored_hand":
            if winner is None:
                raise RuleError(f"At {score} one more hand decides. Say who won it.")
            return cls(score, tie=winner)
        if winner not in (None, score.leader):
            raise RuleError(f"That side has not won at {score}.")
        return cls(score, tie="stands" if score.leader is None and rules.ties == "stand" else None)

    def result(self, rules: Rules) -> Result:
        if self.forfeit is None:
            return Result(
                self.score, None if self.tie == "stands" else self.tie or self.score.leader, "ruling"
            )
        if self.forfeit == "both":
            return Result(self.score, None, "forfeit")
        winner = opponent(self.forfeit)
        as_a_bye = Score.of(winner, rules.bye_points_for, rules.bye_points_against)
        return Result(as_a_bye if self.score == NIL else self.score, winner, "forfeit", self.excused)
