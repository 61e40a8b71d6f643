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


def is_possible(score: Score, rules: Rules) -> bool:
    """Whether hands played under `rules` can add up to `score`, at the game's end or before it."""
    low, high = sorted(score)
    if high < rules.target:
        return True
    before_the_last_hand = (high - max(points(deal, rules)) for deal in _EVERY_DEAL)
    return low < rules.target and any(0 <= before < rules.target for before in before_the_last_hand)
