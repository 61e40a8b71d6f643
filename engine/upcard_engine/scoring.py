"""Scoring one scorecard's lines, up to the game's end."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from .endings import Ending as Ending
from .endings import can_end_at, full_length
from .lines import Deal, Line, Misdeal, ScoreLine, points
from .rules import Rules
from .score import NIL, Score, Side


@dataclass(frozen=True, slots=True)
class Tally:
    path: tuple[Score, ...]  # 0–0, then the score after each line
    counted: tuple[bool, ...]  # one for each line
    ended_by: Ending | None  # None until the lines themselves end the game
    hands: int | None = 0  # the scoring hands that count; None after a typed score that does not say
    tie_broken_for: Side | None = None  # by a hand that adds no points
    unscored: int | None = None  # that hand's place among the lines

    @property
    def score(self) -> Score:
        return self.path[-1]

    @property
    def leader(self) -> Side | None:
        return self.tie_broken_for or self.score.leader


def score_lines(lines: Sequence[Line], rules: Rules, deadline: datetime | None = None) -> Tally:
    """Play the lines in their order on the scorecard. Their times only say which came after the deadline."""
    if deadline is not None and _copied_from_paper(lines, deadline):
        deadline = None
    play = _Play(rules)
    for line in lines:
        if isinstance(line, ScoreLine):
            play.type_in(line)
        else:
            play.deal(line, seconds_late=(line.at - deadline).total_seconds() if deadline else 0)
    return play.tally()


class _Play:
    """A game so far."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.score = NIL
        self.hands: int | None = 0
        self.ended_by: Ending | None = None
        self.tie_broken_for: Side | None = None
        self.unscored: int | None = None
        self.path = [NIL]
        self.counted: list[bool] = []

    def type_in(self, line: ScoreLine) -> None:
        """A typed score always counts, and may reopen the game."""
        self.score, self.hands, self.unscored = line.score, line.hands, None
        breaks_a_tie = self.rules.ties == "unscored_hand" and line.score.leader is None
        self.tie_broken_for = line.winner if breaks_a_tie else None
        self.ended_by = "tiebreak" if self.tie_broken_for else self._ending(late=False)
        self._note(counts=True)

    def deal(self, deal: Deal, seconds_late: float) -> None:
        is_tied = not can_end_at(self.score, self.rules)
        counts = self.ended_by is None and (is_tied or seconds_late <= self.rules.last_hand_seconds)
        if counts and not isinstance(deal, Misdeal):
            earned, late = points(deal, self.rules), seconds_late > 0
            if is_tied and (late or full_length(self.score, self.hands, self.rules)):
                self._break_tie(earned)
            else:
                self._add(earned)
                self.ended_by = self._ending(late and earned != NIL)
        self._note(counts)

    def tally(self) -> Tally:
        path, counted = tuple(self.path), tuple(self.counted)
        return Tally(path, counted, self.ended_by, self.hands, self.tie_broken_for, self.unscored)

    def _break_tie(self, earned: Score) -> None:
        if earned == NIL:
            return
        if self.rules.ties == "unscored_hand":
            self.tie_broken_for, self.unscored = earned.leader, len(self.counted)
        else:
            self._add(earned)
        reaches_target = full_length(self.score, self.hands, self.rules) == "target"
        self.ended_by = "target" if reaches_target else "tiebreak"

    def _add(self, earned: Score) -> None:
        self.score = self.score.plus(earned)
        self.hands = None if self.hands is None else self.hands + 1

    def _ending(self, late: bool) -> Ending | None:
        if not can_end_at(self.score, self.rules):
            return None
        return full_length(self.score, self.hands, self.rules) or ("time" if late else None)

    def _note(self, counts: bool) -> None:
        self.path.append(self.score)
        self.counted.append(counts)


def _copied_from_paper(lines: Sequence[Line], deadline: datetime) -> bool:
    return all(line.at > deadline and not isinstance(line, ScoreLine) for line in lines)
