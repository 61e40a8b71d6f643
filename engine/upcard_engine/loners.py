"""Loners: marches made alone, and who made them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from .lines import Hand
from .rules import Rules
from .score import Score, Side, TeamId
from .scorecards import Scorecard, ScoredCard
from .scoring import score_lines
from .sides import Sides


def scored_hands(scored: ScoredCard) -> Iterator[Hand]:
    """The hands that add to the score, which are those that count in statistics."""
    for place, line in enumerate(scored.card.lines):
        if isinstance(line, Hand) and scored.tally.counted[place] and place != scored.tally.unscored:
            yield line


def loners(scored: ScoredCard, sides: Sides) -> Counter[TeamId]:
    """A team has its own. Between two partners, a loner counts only for the one whom the table names."""
    found: Counter[TeamId] = Counter()
    for hand in scored_hands(scored):
        makers = sides.on(hand.maker)
        by = makers[0] if len(makers) == 1 else hand.alone_by
        if hand.alone and hand.result == "march" and by in makers:
            found[by] += 1
    return found


def with_loners_named(official: ScoredCard, cards: Sequence[Scorecard], rules: Rules) -> ScoredCard:
    """The official scorecard, with who went alone filled in from others that have the hand at that score."""
    names: dict[tuple[Score, Side], TeamId] = {}
    for card in cards:
        if any(isinstance(line, Hand) and line.alone_by for line in card.lines):
            for line, before in zip(card.lines, score_lines(card.lines, rules).path, strict=False):
                if isinstance(line, Hand) and line.alone_by:
                    names.setdefault((before, line.maker), line.alone_by)
    if not names:
        return official
    lines = tuple(
        replace(line, alone_by=line.alone_by or names.get((before, line.maker)))
        if isinstance(line, Hand) and line.alone
        else line
        for line, before in zip(official.card.lines, official.tally.path, strict=False)
    )
    return replace(official, card=replace(official.card, lines=lines))
