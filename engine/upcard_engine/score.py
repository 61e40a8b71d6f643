"""The two sides of a table, and the score between them."""

from typing import Literal, NamedTuple

Side = Literal["a", "b"]
TeamId = int


def opponent(side: Side) -> Side:
    return "b" if side == "a" else "a"


class Score(NamedTuple):
    a: int = 0
    b: int = 0

    @classmethod
    def of(cls, side: Side, points: int, against: int = 0) -> "Score":
        return cls(points, against) if side == "a" else cls(against, points)

    @property
    def leader(self) -> Side | None:
        if self.a == self.b:
            return None
        return "a" if self.a > self.b else "b"

    def plus(self, other: "Score") -> "Score":
        return Score(self.a + other.a, self.b + other.b)

    def flipped(self) -> "Score":
        return Score(self.b, self.a)

    def __str__(self) -> str:
        return f"{self.a}–{self.b}"


NIL = Score()
