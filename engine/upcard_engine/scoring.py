"""Scoring one scorecard's lines under the target and the deadline."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from .lines import Line, ScoreLine, points
from .rules import Rules
from .score import NIL, Score

Ending = Literal["target", "time", "tiebreak"]


@dataclass(frozen=True, slots=True)
class Tally:
    path: tuple[Score, ...]  # 0–0, then the score after each line
    counted: tuple[bool, ...]  # one for each line
    ended_by: Ending | None  # None until the lines themselves end the game

    @property
    def score(self) -> Score:
        return self.path[-1]


def score_lines(lines: Sequence[Line], rules: Rules, deadline: datetime | None = None) -> Tally:
    """Play the lines in their order on the scorecard. Their times only say which came after the deadline."""
    if deadline is not None and _copied_from_paper(lines, deadline):
        deadline = None
    score = NIL
    ended_by: Ending | None = None
    path, counted = [score], []
    for line in lines:
        counts = True
        if isinstance(line, ScoreLine):
            score = line.score
            ended_by = "target" if _reaches_target(score, rules) else None
        else:
            seconds_late = (line.at - deadline).total_seconds() if deadline else 0
            was_tied = score.leader is None
            counts = ended_by is None and (was_tied or seconds_late <= rules.last_hand_seconds)
            if counts and (earned := points(line, rules)) != NIL:
                score = score.plus(earned)
                if _reaches_target(score, rules):
                    ended_by = "target"
                elif seconds_late > 0 and score.leader:
                    ended_by = "tiebreak" if was_tied else "time"
        path.append(score)
        counted.append(counts)
    return Tally(tuple(path), tuple(counted), ended_by)


def _reaches_target(score: Score, rules: Rules) -> bool:
    return max(score) >= rules.target and score.leader is not None


def _copied_from_paper(lines: Sequence[Line], deadline: datetime) -> bool:
    return all(line.at > deadline and not isinstance(line, ScoreLine) for line in lines)
