"""Finding a cheap way to fill the tables, by swapping two seats at a time."""

from collections.abc import Callable, Mapping, Sequence
from math import exp
from random import Random
from typing import TypeVar

Sitter = TypeVar("Sitter")

MOST_SWAPS = 20_000
SWAPS_FOR_A_PAIR_OF_SEATS = 100
WARMTH = 2  # how much worse a swap may be and still often be taken, to get out of a dead end


def cheapest(
    playing: Sequence[Sitter],
    table_size: int,
    cost: Callable[[Sequence[Sitter]], int],
    rng: Random,
    sitting_out: Sequence[Sitter] = (),
    turns: Mapping[Sitter, object] | None = None,
) -> tuple[list[Sitter], list[Sitter]]:
    """Who plays, table by table, and who sits out. Only those with equal `turns` trade a bye."""
    seats, chairs = [*playing, *sitting_out], len(playing)

    def cost_around(*places: int) -> int:
        starts = {place - place % table_size for place in places if place < chairs}
        return sum(cost(seats[start : start + table_size]) for start in starts)

    best, total = list(seats), cost_around(*range(chairs))
    least = total
    for _ in range(min(MOST_SWAPS, SWAPS_FOR_A_PAIR_OF_SEATS * len(seats) ** 2)):
        if least == 0:
            break
        x, y = rng.randrange(chairs), rng.randrange(len(seats))
        if y >= chairs and turns and turns[seats[x]] != turns[seats[y]]:
            continue
        before = cost_around(x, y)
        seats[x], seats[y] = seats[y], seats[x]
        rise = cost_around(x, y) - before
        if rise > 0 and rng.random() > exp(-rise / WARMTH):
            seats[x], seats[y] = seats[y], seats[x]
            continue
        total += rise
        if total < least:
            best, least = list(seats), total
    return best[:chairs], best[chairs:]
