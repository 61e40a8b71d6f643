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

    def cost_of(table: int) -> int:
        return cost(seats[table * table_size : (table + 1) * table_size])

    costs = {table: cost_of(table) for table in range(chairs // table_size)}
    costly = [table for table in costs if costs[table]]
    best, least = list(seats), sum(costs.values())
    for _ in range(min(MOST_SWAPS, SWAPS_FOR_A_PAIR_OF_SEATS * len(seats) ** 2)):
        if not costly:
            break
        x, y = rng.choice(costly) * table_size + rng.randrange(table_size), rng.randrange(len(seats))
        if y >= chairs and turns and turns[seats[x]] != turns[seats[y]]:
            continue
        seats[x], seats[y] = seats[y], seats[x]
        changed = {table: cost_of(table) for table in (x // table_size, y // table_size) if table in costs}
        rise = sum(changed[table] - costs[table] for table in changed)
        if rise > 0 and rng.random() > exp(-rise / WARMTH):
            seats[x], seats[y] = seats[y], seats[x]
            continue
        costs |= changed
        costly = [table for table in costs if costs[table]]
        if (total := sum(costs.values())) < least:
            best, least = list(seats), total
    return best[:chairs], best[chairs:]
