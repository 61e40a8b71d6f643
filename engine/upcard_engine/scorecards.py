"""How the cards that several phones keep of one game agree, or do not. Cards are never added together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from .lines import Line, Misdeal, ScoreLine, flipped, points
from .rules import Rules
from .score import Score
from .scoring import Tally, score_lines

SAME_HAND_WITHIN = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Scorecard:
    """The latest version of one phone's card."""

    id: str
    version: int = 1
    lines: tuple[Line, ...] = ()
    struck: tuple[Line, ...] = ()  # undone or corrected on this card
    seen: Mapping[str, int] = field(default_factory=dict)  # the other cards' versions it had taken in
    started_at: datetime | None = None
    done: bool = False

    def flipped(self) -> "Scorecard":
        return replace(self, lines=tuple(map(flipped, self.lines)), struck=tuple(map(flipped, self.struck)))


@dataclass(frozen=True, slots=True)
class ScoredCard:
    card: Scorecard
    tally: Tally

    @property
    def score(self) -> Score:
        return self.tally.score

    @property
    def hands(self) -> int:
        return sum(not isinstance(line, ScoreLine) for line in self.card.lines)

    def jumps(self) -> Iterator[tuple[Score, Score]]:
        """The score before and after each score line."""
        for line, before in zip(self.card.lines, self.tally.path, strict=False):
            if isinstance(line, ScoreLine):
                yield before, line.score


@dataclass(frozen=True, slots=True)
class Merge:
    live: tuple[ScoredCard, ...]  # the fullest first
    official: ScoredCard | None  # None when the cards disagree


def merge(cards: Sequence[Scorecard], rules: Rules, deadline: datetime | None) -> Merge:
    """Find the card that every other live card is merely behind. The order of `cards` never matters."""
    live = [ScoredCard(card, score_lines(card.lines, rules, deadline)) for card in _live(cards)]
    if len(live) == 1:
        return Merge((live[0],), live[0])
    live.sort(key=lambda scored: (scored.hands, scored.card.id), reverse=True)
    ahead = [y for y in live if all(_is_behind(x, y, rules) for x in live)]
    agreed = len({scored.score for scored in ahead}) == 1
    return Merge(tuple(live), ahead[0] if agreed else None)


def _live(cards: Sequence[Scorecard]) -> Sequence[Scorecard]:
    def superseded(card: Scorecard) -> bool:
        return any(other is not card and other.seen.get(card.id) == card.version for other in cards)

    # After a restore, cards can each have seen the other.
    return [card for card in cards if not superseded(card)] or cards


def _is_behind(x: ScoredCard, y: ScoredCard, rules: Rules) -> bool:
    if x.score == y.score:
        return True
    if x.card.done or x.tally.ended_by == "target":
        return False
    passed = x.score in y.tally.path or any(_within(x.score, *jump) for jump in y.jumps())
    return passed and not _keeps_a_struck_line(x, y, rules) and not _misses_a_lowering(x, y)


def _within(score: Score, start: Score, end: Score) -> bool:
    return all(min(ends) <= side <= max(ends) for side, *ends in zip(score, start, end, strict=True))


def _keeps_a_struck_line(x: ScoredCard, y: ScoredCard, rules: Rules) -> bool:
    """An undo on X must not look like X being a hand behind."""

    def worth(line: Line) -> tuple[bool, Score]:
        return (True, line.score) if isinstance(line, ScoreLine) else (False, points(line, rules))

    def lines_like(struck: Line, card: Scorecard) -> int:
        return sum(
            worth(line) == worth(struck) and abs(line.at - struck.at) <= SAME_HAND_WITHIN
            for line in card.lines
        )

    return any(
        lines_like(struck, y.card) > lines_like(struck, x.card)
        for struck in x.card.struck
        if not isinstance(struck, Misdeal)
    )


def _misses_a_lowering(x: ScoredCard, y: ScoredCard) -> bool:
    """Typing a lower score is an undo too."""
    typed_on_y = {after for _, after in y.jumps()}
    return any(
        (after.a < before.a or after.b < before.b) and after not in typed_on_y for before, after in x.jumps()
    )
