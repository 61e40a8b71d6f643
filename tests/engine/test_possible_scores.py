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


def test_a_game_of_so_many_hands_has_no_target_and_a_most():
    rules = Rules(hands_per_game=4)
    assert all(is_possible(Score(*score), rules) for score in ((16, 0), (12, 4), (12, 8), (1, 0)))
    assert not any(is_possible(Score(*score), rules) for score in ((17, 0), (15, 0), (12, 5), (11, 8)))
    assert not is_possible(Score(12, 8), Rules(hands_per_game=4, ties="stand"))


def test_an_untimed_game_of_so_many_hands_cannot_end_on_too_few_points():
    rules = Rules(hands_per_game=8, game_minutes=None)
    assert is_possible(Score(5, 2), rules)
    assert not is_possible(Score(5, 2), rules, final=True)
    assert is_possible(Score(5, 3), rules, final=True)


def test_rules_say_what_is_wrong_with_them():
    assert Rules().faults() == Rules(game_minutes=None, renege_points=0).faults() == {}
    assert Rules(target=0).faults() == {"target": "target must be at least 1."}
    assert list(Rules(playoffs=False, league_prize_goes_to="playoffs").faults()) == ["league_prize_goes_to"]
    assert list(Rules(partners="rotating").faults()) == ["playoffs"]
    assert list(Rules(ties="stand", seating="losers_move").faults()) == ["ties"]
