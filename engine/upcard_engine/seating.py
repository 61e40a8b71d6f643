"""Who sits where in one round, and who may have its bye."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from .errors import NotNow, RuleError
from .score import TeamId

Pair = tuple[TeamId, TeamId]


@dataclass(frozen=True, slots=True)
class Seating:
    pairs: tuple[Pair, ...] = ()
    bye: TeamId | None = None

    def __post_init__(self) -> None:
        if any(a == b for a, b in self.pairs):
            raise RuleError("A team cannot play itself.")
        if len(self.seated) != 2 * len(self.pairs) + (self.bye is not None):
            raise RuleError("A team can have only one game, or the bye, at a time.")

    @property
    def seated(self) -> frozenset[TeamId]:
        teams = {team for pair in self.pairs for team in pair}
        return frozenset(teams if self.bye is None else {*teams, self.bye})

    def clashes(self, more: "Seating") -> frozenset[TeamId]:
        """The teams whose present seats stand in the way of `more`."""
        mine = set(map(frozenset, self.pairs))
        moving = {team for pair in more.pairs if frozenset(pair) not in mine for team in pair}
        if more.bye not in (None, self.bye):
            moving |= {team for team in (more.bye, self.bye) if team is not None}
        return self.seated & moving

    def plus(self, more: "Seating") -> "Seating":
        """Add pairs or the bye, if they fit. What is already here may be named again."""
        if self.clashes(more):
            raise NotNow("That does not fit the draw that has already been made.")
        seated = self.seated
        new = tuple(pair for pair in more.pairs if pair[0] not in seated)
        return Seating(self.pairs + new, self.bye if more.bye is None else more.bye)

    def without(self, teams: Collection[TeamId]) -> "Seating":
        """Take these teams out of their seats, which leaves their opponents standing."""
        pairs = tuple(pair for pair in self.pairs if not any(team in teams for team in pair))
        return Seating(pairs, None if self.bye in teams else self.bye)

    def imposing(self, more: "Seating") -> "Seating":
        """Add pairs or the bye, unseating whoever is in the way."""
        return self.without(self.clashes(more)).plus(more)

    def swapping(self, x: TeamId, y: TeamId) -> "Seating":
        if x == y:
            raise RuleError("A swap needs two different teams.")
        swap = {x: y, y: x}
        pairs = tuple((swap.get(a, a), swap.get(b, b)) for a, b in self.pairs)
        return Seating(pairs, None if self.bye is None else swap.get(self.bye, self.bye))


NOBODY_SEATED = Seating()


def owed_a_bye_before(team: TeamId, present: Collection[TeamId], byes: Mapping[TeamId, int]) -> list[TeamId]:
    """The teams present that have had fewer byes tonight. While there are any, `team` may not have one."""
    return [other for other in present if byes.get(other, 0) < byes.get(team, 0)]
