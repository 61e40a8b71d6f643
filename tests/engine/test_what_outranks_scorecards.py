from tests.support.rule_book import ROOM, RULES, card, minute, won
from upcard_engine import Result, Rules, Ruling, Score, judge
from upcard_engine.verdicts import decide, rejudged


def game(text, rules=RULES):
    return judge([card("x", text, done=True)], rules, minute(30), ROOM)


def test_a_ruling_outranks_the_close_which_outranks_scorecards():
    played, ruling, fixed = game("10-3"), Ruling(Score(2, 10)), won(10, 4)
    assert decide(played, RULES, None, None, closed=False).score == (10, 3)
    assert decide(played, RULES, None, fixed, closed=True).score == (10, 4)
    assert decide(played, RULES, ruling, fixed, closed=True).result == Result(Score(2, 10), "b", "ruling")


def test_a_game_added_to_a_closed_night_has_no_result():
    decided = decide(game("10-3"), RULES, None, None, closed=True)
    assert (decided.status, decided.result) == ("waiting", None)


def test_a_closed_game_is_judged_again_unless_it_would_not_be_over():
    def again(text, fixed, **rules):
        return rejudged(game(text, Rules(**rules)), Rules(**rules), fixed)

    hands, on_time = "a4 b1 a4 b2 a2", Result(Score(4, 1), "a", "time")
    assert again(hands, won(10, 3), target=8) == won(8, 1)
    assert again(hands, won(10, 3), target=11) is None
    assert again("a4 b1", on_time, target=11) == on_time
    assert again(hands, won(10, 3), hands_per_game=4) == Result(Score(8, 3), "a", "hands")
    assert again(hands, won(10, 3), hands_per_game=6) is None
    assert again("a1 b1 a4", Result(Score(1, 1), "a", "tiebreak"), hands_per_game=8) is None
    assert again("a1 b1", Result(Score(1, 1), None, "time"), ties="play_on") is None
