from datetime import timedelta

import pytest

from tests.support.rule_book import DEADLINE, ROOM, RULES, card, lines, minute
from upcard_engine import Misdeal, NotNow, RuleError, Rules, Ruling, Score, judge, score_lines
from upcard_engine.game import score_with_late_hands


def scored(text, **rules):
    tally = score_lines(lines(text), Rules(**rules), DEADLINE)
    return tally.score, tally.ended_by, tally.counted.count(False)


def status(text, now, room=ROOM, accepted=None, **fields):
    game = judge([card("x", text, **fields)], RULES, minute(now), room, accepted=accepted)
    return game.result.ended_by if game.status == "final" else game.status


def test_the_target_ends_a_game_and_points_past_it_are_kept():
    assert scored("a4 a4 a1 a4") == ((13, 0), "target", 0)
    assert scored("a4 b1 a1", target=5) == ((5, 1), "target", 0)


def test_a_hand_after_the_end_is_kept_but_not_counted():
    assert scored("a4 a4 a2 b4") == ((10, 0), "target", 1)


def test_it_starts_to_count_when_a_correction_reopens_the_game():
    assert scored("a4 a4 a1 b4") == ((9, 4), None, 0)


def test_level_at_the_deadline_one_more_hand_decides_however_late():
    assert scored("a2 b2 b1@90 a4@91") == ((2, 3), "tiebreak", 1)


def test_a_misdeal_is_not_the_tie_break_hand():
    played = (*lines("a2 b2"), Misdeal(minute(26)), *lines("a1@28"))
    assert score_lines(played, RULES, DEADLINE).ended_by == "tiebreak"


def test_a_finished_hand_may_be_tapped_within_a_minute_of_time():
    assert scored("a1 b2@26 a4@26") == ((1, 2), "time", 1)
    assert scored("a1 b2@26.01") == ((1, 0), None, 1)
    assert scored("a1 b2@29", last_hand_seconds=300) == ((1, 2), "time", 0)


def test_a_last_hand_that_levels_brings_the_tie_break_hand():
    assert scored("a2 b2@25.5 b1@29") == ((2, 3), "tiebreak", 0)


def test_reaching_the_target_after_time_is_still_the_target():
    assert scored("a4 a4 a2@25.5") == ((10, 0), "target", 0)


def test_the_clock_does_not_judge_a_card_copied_from_paper():
    assert scored("a1@40 b2@40 a4@40") == ((5, 2), None, 0)


def test_a_typed_score_always_counts():
    assert scored("a4 a4 a2 7-6@50") == ((7, 6), None, 0)
    assert scored("7-6@50 a1@51") == ((7, 6), None, 1)
    assert scored("10-10") == ((10, 10), None, 0)


def test_lines_go_by_their_place_on_the_card():
    assert scored("a4@9 a4@8 a2@7 b4@1") == ((10, 0), "target", 1)


def test_status_changes_with_time_alone():
    assert judge([], RULES, minute(99), ROOM).status == "waiting"
    assert [status("a1", now) for now in (24, 25)] == ["playing", "time_up"]
    assert [status("a1 b1", now) for now in (24, 25)] == ["playing", "tiebreak"]


def test_done_waits_for_the_rooms_clock_and_never_ends_a_level_game():
    assert [status("a1", now, done=True) for now in (24, 25)] == ["playing", "time"]
    assert status("a1", 99, ROOM.pause(minute(10)), done=True) == "playing"
    assert status("a1 b1", 30, done=True) == "tiebreak"
    assert status("a1", 3, room=None, done=True) == "time"


def test_an_acceptance_holds_only_for_its_score():
    assert status("a1", 30, accepted=Score(1, 0)) == "time"
    assert status("a1 a1", 30, accepted=Score(1, 0)) == "time_up"


def test_a_tables_own_clock_governs_only_without_the_rooms():
    cards = [card("x", started_at=minute(7)), card("y", started_at=minute(5))]
    assert judge(cards, RULES, minute(8)).deadline == minute(30)
    assert judge(cards, RULES, minute(8), ROOM).deadline == minute(25)
    assert judge(cards, RULES, minute(8), ROOM, extra=timedelta(minutes=2)).deadline == minute(27)
    assert judge(cards, Rules(game_minutes=None), minute(8)).deadline is None


def test_late_hands_matter_only_if_they_would_change_the_winner():
    def would_be(text):
        return score_with_late_hands(judge([card("x", text)], RULES, minute(40), ROOM), RULES)

    assert would_be("a1 b2@30") == (1, 2)
    assert would_be("a4 b2@30") is None
    assert would_be("a4 a4 a2 b4 b4 b4") is None


def test_a_pause_moves_the_deadline_and_suspends_it_meanwhile():
    paused = ROOM.pause(minute(10))
    assert (paused.deadline, paused.left(minute(99))) == (None, timedelta(minutes=15))
    assert paused.resume(minute(14)).deadline == minute(29)


def test_added_time_runs_from_the_old_deadline():
    assert ROOM.add(timedelta(minutes=3)).deadline == minute(28)


def test_ending_now_keeps_only_the_extra_time_already_used():
    five = timedelta(minutes=5)
    clock, extra = ROOM.end(minute(20), five)
    assert (clock.deadline, extra) == (minute(20), timedelta())
    assert ROOM.end(minute(27), five) == (ROOM, timedelta(minutes=2))


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (lambda: ROOM.pause(minute(25)), "run out"),
        (lambda: ROOM.pause(minute(1)).pause(minute(2)), "already paused"),
        (lambda: ROOM.resume(minute(1)), "not paused"),
        (lambda: ROOM.end(minute(26)), "already run out"),
        (lambda: ROOM.start(minute(0), Rules(game_minutes=None)), "untimed"),
    ],
)
def test_a_clock_refuses_what_makes_no_sense(action, why):
    with pytest.raises(NotNow, match=why):
        action()


def test_a_leader_can_forfeit_and_the_score_stands():
    result = Ruling(Score(7, 2), "a").result(RULES)
    assert (result.score, result.winner) == ((7, 2), "b")
    assert Ruling(Score(7, 2), "both").result(RULES).winner is None


def test_a_forfeit_before_any_hand_scores_as_a_bye():
    assert Ruling(Score(), "a").result(Rules(bye_points_for=10, bye_points_against=3)).score == (3, 10)


def test_no_ruling_is_tied():
    with pytest.raises(RuleError, match="never ends tied"):
        Ruling(Score(6, 6))
