"""Which scores the rules can produce. A typed score that they cannot is probably a slip."""

from datetime import UTC, datetime
from itertools import product
from typing import get_args

from .lines import Deal, Hand, HandResult, Renege, points
from .rules import Rules
from .score import Score

_ANY_TIME = datetime.min.replace(tzinfo=UTC)
_EVERY_DEAL: list[Deal] = [
    *(Hand(_ANY_TIME, "a", *how) for how in product(get_args(HandResult), (False, True), (False, True))),
    *(Renege(_ANY_TIME, "a", against_loner) for against_loner in (False, True)),
]


def is_possible(score: Score, rules: Rules, final: bool = False) -> bool:
    """Whether hands played under `rules` can add up to `score`: so far, or if `final` as a whole game."""
    worths = {max(points(deal, rules)) for deal in _EVERY_DEAL}
    low, high = sorted(score)
    if rules.hands_per_game is None:
        reached = low < rules.target and any(0 <= high - last < rules.target for last in worths)
        return high < rules.target or reached

    most = rules.hands_per_game
    fewest = most if final and rules.game_minutes is None else 0  # a clock can cut a game short
    sums = _sums(worths, most, high)

    def in_regular_hands(a: int, b: int) -> bool:
        for_a, for_b = ([n for n, totals in enumerate(sums) if side in totals] for side in (a, b))
        return any(fewest <= i + j <= most for i, j in product(for_a, for_b))

    after_a_tie = rules.ties == "play_on" and high - low in worths and in_regular_hands(low, low)
    return after_a_tie or in_regular_hands(low, high)


def _sums(worths: set[int], hands: int, most: int) -> list[set[int]]:
    """What one side can have from no hand, one hand and so on, up to `most` points."""
    sums = [{0}]
    for _ in range(hands):
        sums.append({total + worth for total in sums[-1] for worth in worths if total + worth <= most})
    return sums
