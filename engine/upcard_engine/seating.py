"""Who sits where in one round, and who may sit it out."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from .errors import NotNow, RuleError
from .score import TeamId
from .sides import Sides

Pair = tuple[TeamId, TeamId]


@dataclass(frozen=True, slots=True, init=False)
class Seating:
    tables: tuple[Sides, ...]
    byes: tuple[TeamId, ...]
    several_byes: bool  # as with rotating partners. Otherwise a new bye takes the place of the old

    def __init__(
        self,
        pairs: Iterable[Pair] = (),
        bye: TeamId | None = None,
        *,
        tables: Iterable[Sides] = (),
        byes: Iterable[TeamId] = (),
        several_byes: bool = False,
    ) -> None:
        """`pairs` and `bye` are shorthand for teams of two, and join `tables` and `byes`."""
        object.__setattr__(self, "tables", (*(Sides.of(a, b) for a, b in pairs), *tables))
        object.__setattr__(self, "byes", tuple(byes) if bye is None else (bye, *byes))
        object.__setattr__(self, "several_byes", several_byes)
        if any(sides.a == sides.b for sides in self.tables):
            raise RuleError("A team cannot play itself.")
        if len(self.seated) != sum(len(sides.members) for sides in self.tables) + len(self.byes):
            who = "player" if any(len(sides.a) > 1 for sides in self.tables) else "team"
            raise RuleError(f"A {who} can have only one game, or the bye, at a time.")

    @classmethod
    def of(cls, sides: Sides) -> "Seating":
        """One table, or a bye if there is no second side."""
        return cls(tables=[sides]) if sides.b else cls(byes=sides.a)

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple((sides.a[0], sides.b[0]) for sides in self.tables)

    @property
    def bye(self) -> TeamId | None:
        return self.byes[0] if self.byes else None

    @property
    def seated(self) -> frozenset[TeamId]:
        return frozenset(team for sides in self.tables for team in sides.members).union(self.byes)

    def clashes(self, more: "Seating") -> frozenset[TeamId]:
        """The teams whose present seats stand in the way of `more`."""
        new = self._new_in(more)
        displaced = self.byes if new.byes and not self.several_byes else ()
        return (self.seated & new.seated).union(displaced)

    def plus(self, more: "Seating") -> "Seating":
        """Add tables or byes, if they fit. What is already here may be named again."""
        if self.clashes(more):
            raise NotNow("That does not fit the draw that has already been made.")
        new = self._new_in(more)
        return self._with(self.tables + new.tables, self.byes + new.byes)

    def without(self, teams: Collection[TeamId]) -> "Seating":
        """Take these teams out of their seats, which leaves the rest of their tables standing."""
        tables = (sides for sides in self.tables if not any(team in teams for team in sides.members))
        return self._with(tables, (team for team in self.byes if team not in teams))

    def imposing(self, more: "Seating") -> "Seating":
        """Add tables or byes, unseating whoever is in the way."""
        return self.without(self.clashes(more)).plus(more)

    def swapping(self, x: TeamId, y: TeamId) -> "Seating":
        if x == y:
            raise RuleError("A swap needs two different teams.")

        def swapped(teams: tuple[TeamId, ...]) -> tuple[TeamId, ...]:
            return tuple({x: y, y: x}.get(team, team) for team in teams)

        return self._with((Sides(swapped(a), swapped(b)) for a, b in self.tables), swapped(self.byes))

    def _new_in(self, more: "Seating") -> "Seating":
        here = {sides.key for sides in self.tables}
        tables = (sides for sides in more.tables if sides.key not in here)
        return Seating(tables=tables, byes=(team for team in more.byes if team not in self.byes))

    def _with(self, tables: Iterable[Sides], byes: Iterable[TeamId]) -> "Seating":
        return Seating(tables=tables, byes=byes, several_byes=self.several_byes)


NOBODY_SEATED = Seating()


def owed_a_bye_before(team: TeamId, present: Collection[TeamId], byes: Mapping[TeamId, int]) -> list[TeamId]:
    """The teams present that have had fewer byes tonight. While there are any, `team` may not have one."""
    return [other for other in present if byes.get(other, 0) < byes.get(team, 0)]
