"""All that a draw needs to know, and whose turn it is to sit out."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from upcard_engine.rules import Rules
from upcard_engine.score import Side, TeamId
from upcard_engine.seating import NOBODY_SEATED, Seating, owed_a_bye_before
from upcard_engine.sides import Sides


@dataclass(frozen=True)
class Room:
    rules: Rules
    present: Collection[TeamId]
    tonight: Sequence[Seating] = ()  # the night's other rounds
    other_nights: Sequence[Seating] = ()  # the rounds of the rest of the season
    last_round: Mapping[int, tuple[Sides, Side | None]] = field(default_factory=dict)  # table: sides, winner
    around: Seating = NOBODY_SEATED  # the seats that this round already has
    tables_in_use: Collection[int] = ()  # by those seats

    @cached_property
    def drawing(self) -> list[TeamId]:
        return sorted(set(self.present) - self.around.seated)

    @cached_property
    def byes(self) -> Counter[TeamId]:
        return Counter(team for round_ in self.tonight for team in round_.byes)

    @cached_property
    def been_seated(self) -> set[TeamId]:
        return {team for round_ in self.tonight for team in round_.seated}

    def owed_before(self, team: TeamId) -> TeamId | None:
        """Someone whose turn to sit out comes first, if there are enough of them to take all the byes."""
        owed = owed_a_bye_before(team, self.present, self.byes)
        if self.rules.rotating:  # a late arrival plays first
            owed = [each for each in owed if each in self.been_seated]
        return owed[0] if len(owed) >= max(1, len(self.present) % self.rules.table_size) else None

    def too_many_byes(self) -> dict[TeamId, int]:
        """Those who have had a second bye or, where up to three sit out each game, one out of turn."""
        fewest = min((self.byes[team] for team in self.present), default=0) if self.rules.rotating else 0
        return {team: count for team, count in self.byes.items() if count > fewest + 1}

    def bye_turns(self) -> dict[TeamId, tuple[int, ...]]:
        """The lowest sits out first: those with the fewest byes tonight, but a late arrival plays first."""
        turns = {team: (self.byes[team], team not in self.been_seated) for team in self.drawing}
        # Among teams, a late arrival is no reason for another's second bye.
        return {team: turn[::-1] if self.rules.rotating else turn for team, turn in turns.items()}

    def line_up(
        self, rng: Random, turns: Mapping[TeamId, tuple[int, ...]]
    ) -> tuple[list[TeamId], list[TeamId]]:
        """Who plays, in a random order, and who is left over."""
        queue = sorted(rng.sample(self.drawing, len(self.drawing)), key=turns.__getitem__)
        left_over = len(queue) % self.rules.table_size
        return rng.sample(queue[left_over:], len(queue) - left_over), queue[:left_over]

    def seating(self, playing: Sequence[TeamId], byes: Sequence[TeamId]) -> Seating:
        """The whole round, with `playing` filling one side after another."""
        size = self.rules.side_size
        sides = [tuple(playing[start : start + size]) for start in range(0, len(playing), size)]
        return self.around.plus(Seating(tables=map(Sides, sides[::2], sides[1::2]), byes=byes))
