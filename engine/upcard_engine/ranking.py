"""The chain of figures that puts records in order. High card follows it."""

from collections.abc import Mapping
from typing import Literal

from .records import Record

Figure = Literal["wins", "points", "plus_minus"]
RankBy = Literal["wins", "points"]

# Each figure, and the attribute of a record that holds it.
FIGURES: dict[Figure, str] = {"wins": "wins_with_ties", "points": "points_for", "plus_minus": "plus_minus"}
CHAINS: dict[RankBy, tuple[Figure, ...]] = {
    "wins": ("wins", "points", "plus_minus"),
    "points": ("points", "wins", "plus_minus"),
}


def figure_of(record: Record, figure: Figure) -> float:
    value: float = getattr(record, FIGURES[figure])
    return value


def merit(record: Record, rank_by: RankBy) -> tuple[float, ...]:
    """The greater ranks higher."""
    return tuple(figure_of(record, figure) for figure in CHAINS[rank_by])


def nights_dropped(records: Mapping[int, Record], best: int | None, rank_by: RankBy) -> list[int]:
    """Which of one entrant's nights, by week, do not count. One with no result yet takes no place."""
    weeks = [week for week, record in records.items() if record.rounds]
    weeks.sort(key=lambda week: merit(records[week], rank_by), reverse=True)
    return sorted(weeks[best:]) if best else []
