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
    hands = "a4 b1 a4 b2 a2"
    assert rejudged(game(hands, Rules(target=8)), won(10, 3)) == won(8, 1)
    assert rejudged(game(hands, Rules(target=11)), won(10, 3)) is None
    on_time = Result(Score(4, 1), "a", "time")
    assert rejudged(game("a4 b1", Rules(target=11)), on_time) == on_time
