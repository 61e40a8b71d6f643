"""The order of a night or a season. A tie is never settled by name, id or unrecorded chance."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Literal

from .card_draws import CardDraw, Level, deciding_cards, order_by_cards
from .ranking import CHAINS, FIGURES, Figure, RankBy, figure_of, merit
from .records import Record
from .score import TeamId

Decider = Figure | Literal["card_draw"]
CHAIN = tuple((figure, FIGURES[figure]) for figure in CHAINS["wins"])  # the usual one, for callers


@dataclass(frozen=True, slots=True)
class Margin:
    """Why `team` stands above `rival`."""

    team: TeamId
    rival: TeamId | None  # None with nobody else in the running
    decided_by: Decider
    cards: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Place:
    team: TeamId
    rank: int
    tied: bool
    margin: Margin | None  # over the next place down


@dataclass(frozen=True)
class Standings:
    records: Mapping[TeamId, Record]  # teams that share a rank stay in this order
    draws: Sequence[CardDraw] = ()  # oldest first
    barred: Collection[TeamId] = (
        frozenset()
    )  # disqualified: they keep their places, but the prize passes down
    absent: Collection[TeamId] = frozenset()  # never sat down: they neither win nor draw a card
    rank_by: RankBy = "wins"

    @cached_property
    def places(self) -> list[Place]:
        position = {team: index for index, team in enumerate(self.records)}
        steps = [sorted(step, key=position.__getitem__) for step in self.order(self.records)]
        places: list[Place] = []
        for step, below in zip(steps, [*steps[1:], None], strict=False):
            rank = len(places) + 1
            for team in step:
                margin = below and self._margin(team, below[0], self.records)
                places.append(Place(team, rank, len(step) > 1, margin or None))
        return places

    @cached_property
    def winner(self) -> Margin | None:
        """The best eligible team so far; None while that is tied."""
        steps = self.order(self.contenders)
        if not steps or len(steps[0]) > 1:
            return None
        (team,) = steps[0]
        if len(steps) == 1:
            return Margin(team, None, self.rank_by) if self.records[team].played else None
        rival = next(other for other in self.records if other in steps[1])
        return self._margin(team, rival, self.contenders)

    @property
    def passed_over(self) -> list[TeamId]:
        """The disqualified teams that stand above every eligible one, best first."""
        best = min((place.rank for place in self.places if place.team in self.contenders), default=inf)
        return [place.team for place in self.places if place.team in self.barred and place.rank < best]

    @property
    def level_for_prize(self) -> Level:
        """The teams that must draw a card before there is a winner."""
        steps = self.order(self.contenders)
        return steps[0] if steps and len(steps[0]) > 1 else frozenset()

    def level_for_seeds(self, field: Collection[TeamId], size: int | None = None) -> list[Level]:
        """The groups that must draw cards before the best `size` of `field` can be seeded."""
        tied, above = [], 0
        for step in self.order(field):
            if len(step) > 1 and (size is None or above < size):
                tied.append(step)
            above += len(step)
        return tied

    def order(self, teams: Collection[TeamId]) -> list[Level]:
        """`teams`, best first, with those still tied sharing a step."""
        groups = (group.intersection(teams) for group in self._groups.values())
        return [step for group in groups if group for step in order_by_cards(group, self._standing_draws)]

    def level_with(self, team: TeamId) -> Level:
        """All who are tied with `team` before any cards, itself included."""
        return self._groups[self._figures(team)].difference(self.absent)

    def stands(self, draw: CardDraw) -> bool:
        """A correction that changes who is tied voids a draw."""
        team = min(draw.level)
        return team in self.records and self.level_with(team) == draw.level

    @cached_property
    def _groups(self) -> dict[tuple[float, ...], Level]:
        groups = defaultdict(set)
        for team in self.records:
            groups[self._figures(team)].add(team)
        return {figures: frozenset(groups[figures]) for figures in sorted(groups, reverse=True)}

    @cached_property
    def _standing_draws(self) -> list[CardDraw]:
        return [draw for draw in self.draws if self.stands(draw)]

    @cached_property
    def contenders(self) -> Level:
        """Those who may win a prize."""
        return frozenset(self.records).difference(self.barred, self.absent)

    def _figures(self, team: TeamId) -> tuple[float, ...]:
        return merit(self.records[team], self.rank_by)

    def _margin(self, team: TeamId, rival: TeamId, among: Collection[TeamId]) -> Margin:
        for figure in CHAINS[self.rank_by]:
            if figure_of(self.records[team], figure) != figure_of(self.records[rival], figure):
                return Margin(team, rival, figure)
        tied = self.level_with(team).intersection(among)
        return Margin(team, rival, "card_draw", deciding_cards(tied, team, rival, self._standing_draws))
