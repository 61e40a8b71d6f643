from itertools import product

import pytest

from upcard_engine import Rules, Score, is_possible


def reachable(target, worths):
    """Every score that some run of hands comes to."""
    found, fresh = set(), {Score()}
    while fresh:
        found |= fresh
        in_play = (score for score in fresh if max(score) < target)
        fresh = {score.plus(Score.of(*hand)) for score in in_play for hand in product("ab", worths)} - found
    return found


@pytest.mark.parametrize(
    ("rules", "worths"),
    [
        (Rules(), (1, 2, 4)),
        (Rules(target=1), (1, 2, 4)),
        (Rules(target=2, renege_against_loner_points=8), (1, 2, 4, 8)),
        (Rules(target=11, lone_defender_points=6, shutout_euchre_points=5), (1, 2, 4, 5, 6)),
    ],
)
def test_the_possible_scores_are_those_that_hands_can_reach(rules, worths):
    scores = (Score(a, b) for a, b in product(range(25), repeat=2))
    assert {score for score in scores if is_possible(score, rules)} == reachable(rules.target, worths)


def test_rules_say_what_is_wrong_with_them():
    assert Rules().faults() == Rules(game_minutes=None, renege_points=0).faults() == {}
    assert Rules(target=0).faults() == {"target": "target must be at least 1."}
    assert list(Rules(playoffs=False, league_prize_goes_to="playoffs").faults()) == ["league_prize_goes_to"]
