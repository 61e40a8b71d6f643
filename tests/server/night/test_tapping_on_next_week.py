"""A stray tap on next week's opponent or joker."""

import pytest


@pytest.fixture
def next_week(new_league):
    night = new_league("ABCDE").night(2)
    night.card(1, "A", "B").send()
    night.card(1, "E", None).send()
    return night


def wins(league):
    return sum(row["wins"] for row in league.standings()["standings"])


@pytest.mark.parametrize("around", [False, True])
def test_it_does_not_block_that_weeks_draw(next_week, around):
    drawn = next_week.draw(1, around=around)
    assert (len(drawn["draw"]["cards"]), next_week.notices()) == (5, [])


def test_it_does_not_block_a_draw_by_hand(next_week):
    assert next_week.draw(1, "AC", "BE", bye="D")["unaccounted"] == []
    assert next_week.notices() == []


def test_it_goes_by_itself_once_no_hand_has_followed_it(next_week, clock):
    clock.advance(hours=6)
    assert (wins(next_week.league), next_week.read()["current_round"]) == (0, None)
    clock.advance(days=7)
    assert next_week.card(1, "A", "C").taps("a1").send()["problem"] is None


def test_it_does_not_keep_the_room_on_a_week_begun_by_mistake(next_week, owner):
    league = next_week.league
    next_week.check_in("ABCDE")
    league.night(1).check_in("ABCDE")
    assert owner.get(league.path)["current_week"] == 1


def test_a_night_that_is_really_played_early_keeps_its_games(next_week, clock):
    next_week.card(1, "C", "D").taps("a1").send()
    clock.advance(days=1)
    round_ = next_week.round(1)
    assert (len(round_["games"]), round_["bye"]) == (2, next_week.ids["E"])
