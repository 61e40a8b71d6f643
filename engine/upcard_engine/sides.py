"""Who sits on each side of a table: one team, or two players who are partners for this game."""

from typing import NamedTuple

from .score import Side, TeamId

Members = tuple[TeamId, ...]


class Sides(NamedTuple):
    a: Members
    b: Members = ()  # nobody, for a bye

    @classmethod
    def of(
        cls, a: TeamId, b: TeamId | None, partner_a: TeamId | None = None, partner_b: TeamId | None = None
    ) -> "Sides":
        return cls(_seated(a, partner_a), _seated(b, partner_b))

    @property
    def members(self) -> Members:
        return self.a + self.b

    @property
    def key(self) -> str:
        """The same for the same two sides, in any order of sides or partners. Such as "3-5" or "1+7-3+5"."""
        return "-".join("+".join(map(str, side)) for side in sorted(map(sorted, filter(None, self))))

    def on(self, side: Side) -> Members:
        return self.a if side == "a" else self.b

    def side_of(self, member: TeamId) -> Side | None:
        if member in self.a:
            return "a"
        return "b" if member in self.b else None

    def flipped(self) -> "Sides":
        return Sides(self.b, self.a) if self.b else self

    def opposes(self, other: "Sides") -> bool:
        """Whether `other` is listed the other way round, going by most of those whom both name."""
        straight = len({*self.a} & {*other.a}) + len({*self.b} & {*other.b})
        crossed = len({*self.a} & {*other.b}) + len({*self.b} & {*other.a})
        return crossed > straight


def _seated(*members: TeamId | None) -> Members:
    return tuple(member for member in members if member is not None)
