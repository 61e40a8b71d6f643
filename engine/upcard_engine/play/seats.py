"""The four places at a table, clockwise. Partners sit opposite."""

from enum import IntEnum

from ..score import Side


class Seat(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def left(self) -> "Seat":
        """The next to be dealt to, to bid, to play and to deal."""
        return _TWICE_AROUND[self + 1]

    @property
    def partner(self) -> "Seat":
        return _TWICE_AROUND[self + 2]

    @property
    def side(self) -> Side:
        return "a" if self in (Seat.NORTH, Seat.SOUTH) else "b"

    def clockwise(self) -> tuple["Seat", ...]:
        """All four, starting here."""
        return _TWICE_AROUND[self : self + 4]

    def __str__(self) -> str:
        return self.name.title()


_TWICE_AROUND: tuple[Seat, ...] = (*Seat, *Seat)
