import pytest

from tests.support.rule_book import START
from upcard_engine import Hand, Misdeal, Renege, Rules, points


@pytest.mark.parametrize(
    ("result", "how", "rules", "score"),
    [
        ("made", {}, {}, (1, 0)),
        ("made", {"alone": True}, {}, (1, 0)),
        ("march", {}, {}, (2, 0)),
        ("march", {"alone": True}, {}, (4, 0)),
        ("euchred", {}, {}, (0, 2)),
        ("euchred", {}, {"loner_euchred_points": 4, "shutout_euchre_points": 4}, (0, 2)),
        ("euchred", {"alone": True}, {}, (0, 2)),
        ("euchred", {"alone": True}, {"loner_euchred_points": 4}, (0, 4)),
        ("shutout", {}, {}, (0, 2)),
        ("shutout", {}, {"shutout_euchre_points": 4}, (0, 4)),
        ("shutout", {}, {"shutout_euchre_points": 1}, (0, 2)),
        ("shutout", {"alone": True}, {"loner_euchred_points": 4}, (0, 4)),
        ("euchred", {"defended_alone": True}, {}, (0, 2)),
        ("euchred", {"defended_alone": True}, {"lone_defender_points": 4}, (0, 4)),
        (
            "shutout",
            {"defended_alone": True},
            {"lone_defender_points": 3, "shutout_euchre_points": 4},
            (0, 4),
        ),
        ("made", {"defended_alone": True}, {"lone_defender_points": 4}, (1, 0)),
    ],
)
def test_what_a_hand_is_worth(result, how, rules, score):
    assert points(Hand(START, "a", result, **how), Rules(**rules)) == score
    assert points(Hand(START, "b", result, **how), Rules(**rules)) == score[::-1]


def test_a_renege_scores_for_the_other_team():
    rules = Rules(renege_points=3, renege_against_loner_points=4)
    assert points(Renege(START, by="a"), Rules()) == (0, 2)
    assert points(Renege(START, by="a"), rules) == (0, 3)
    assert points(Renege(START, by="b", against_loner=True), rules) == (4, 0)


def test_a_misdeal_scores_for_nobody():
    assert points(Misdeal(START), Rules()) == (0, 0)
