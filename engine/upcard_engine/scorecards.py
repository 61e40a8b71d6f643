"""Whether the scorecards that several phones keep of one game agree. They are never added together."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property

from .endings import can_end_at
from .lines import Line, Misdeal, ScoreLine, flipped, points
from .rules import Rules
from .score import Score
from .scoring import Tally, score_lines

SAME_HAND_WITHIN = timedelta(minutes=1)

Worth = tuple[bool, Score]  # whether a line is a typed score; that score, or the line's points


@dataclass(frozen=True, slots=True)
class Scorecard:
    """The latest version of one phone's record of a game."""

    id: str
    version: int = 1
    lines: tuple[Line, ...] = ()
    struck: tuple[Line, ...] = ()  # undone or corrected on this scorecard
    seen: Mapping[str, int] = field(default_factory=dict)  # the other scorecards' versions it had taken in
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
    official: ScoredCard | None  # None when they disagree


def merge(cards: Sequence[Scorecard], rules: Rules, deadline: datetime | None) -> Merge:
    """Find the scorecard that every other live one is merely behind. The order of `cards` never matters."""
    live = [Reading(card, rules, deadline) for card in live_cards(cards)]
    live.sort(key=lambda reading: (reading.scored.hands, reading.card.id), reverse=True)

    def is_ahead(y: Reading) -> bool:
        return all(x.is_behind(y) for x in live)

    first = next(filter(is_ahead, live), None)
    agreed = first is not None and not any(is_ahead(y) for y in live if y.score != first.score)
    return Merge(tuple(reading.scored for reading in live), first.scored if first and agreed else None)


def live_cards(cards: Sequence[Scorecard]) -> Sequence[Scorecard]:
    """Those whose latest version no other has taken in. After a restore that can be none: then all."""
    taken_in = {seen for card in cards for seen in card.seen.items() if seen[0] != card.id}
    return [card for card in cards if (card.id, card.version) not in taken_in] or cards


def worth(line: Line, rules: Rules) -> Worth:
    return (True, line.score) if isinstance(line, ScoreLine) else (False, points(line, rules))


class Timeline:
    """Lines by their worth and time, which is how one phone's line is recognized on another's scorecard."""

    def __init__(self, lines: Iterable[Line], rules: Rules) -> None:
        self._times: dict[Worth, list[datetime]] = defaultdict(list)
        for line in sorted(lines, key=lambda line: line.at):
            self._times[worth(line, rules)].append(line.at)

    def count(self, like: Worth, at: datetime, within: timedelta = SAME_HAND_WITHIN) -> int:
        times = self._times.get(like, [])
        return bisect_right(times, at + within) - bisect_left(times, at - within)


class Reading:
    """A scorecard scored once, and ready to be compared with many others."""

    def __init__(self, card: Scorecard, rules: Rules, deadline: datetime | None = None) -> None:
        self.card, self.rules = card, rules
        self.scored = ScoredCard(card, score_lines(card.lines, rules, deadline))
        self.score = self.scored.score

    def is_behind(self, other: "Reading") -> bool:
        """Whether this scorecard agrees with `other`, as far as it goes."""
        if self.score == other.score:
            return self._agrees_at_the_same_score(other)
        if not self._in_play:
            return False
        since = other.lines_since(self.score)
        # Typing a lower score is an undo too.
        return since is not None and self.lowered_to <= other.typed and not self._undid_any(since, other)

    def _agrees_at_the_same_score(self, other: "Reading") -> bool:
        mine, theirs = self.scored.tally, other.scored.tally
        if mine.tie_broken_for not in (None, theirs.tie_broken_for):
            return False
        counts_hands = self.rules.hands_per_game is not None and not (self.jumps or other.jumps)
        return not counts_hands or mine.hands == theirs.hands

    @property
    def _in_play(self) -> bool:
        rules, ended_by = self.rules, self.scored.tally.ended_by
        if rules.hands_per_game is None and rules.ties == "play_on":
            return not (self.card.done or ended_by == "target")
        waits_for_tiebreak = not can_end_at(self.score, rules)
        return ended_by is None and (waits_for_tiebreak or not self.card.done)

    def lines_since(self, score: Score) -> Sequence[Line] | None:
        """The lines after `score` was reached, or all if a typed score jumped over it. Otherwise None."""
        path = self.scored.tally.path
        if score in path:
            return self.card.lines[path.index(score) :]
        return self.card.lines if any(_between(score, *jump) for jump in self.jumps) else None

    def _undid_any(self, lines: Sequence[Line], other: "Reading") -> bool:
        """Whether one of `other`'s lines is missing here because it was undone, and not because it is new."""
        if not self.undone:
            return False
        missing = Timeline(lines, self.rules)
        return any(
            missing.count(like, at) and other.timeline.count(like, at) > kept
            for like, at, kept in self.undone
        )

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.card.lines, self.rules)

    @cached_property
    def undone(self) -> set[tuple[Worth, datetime, int]]:
        """Each struck line's worth and time, and how many like it this scorecard still has."""
        struck = (
            (worth(line, self.rules), line.at) for line in self.card.struck if not isinstance(line, Misdeal)
        )
        return {(like, at, self.timeline.count(like, at)) for like, at in struck}

    @cached_property
    def jumps(self) -> set[tuple[Score, Score]]:
        return set(self.scored.jumps())

    @cached_property
    def typed(self) -> set[Score]:
        return {after for _, after in self.jumps}

    @cached_property
    def lowered_to(self) -> set[Score]:
        return {after for before, after in self.jumps if after.a < before.a or after.b < before.b}


def _between(score: Score, start: Score, end: Score) -> bool:
    return all(min(ends) <= side <= max(ends) for side, *ends in zip(score, start, end, strict=True))
