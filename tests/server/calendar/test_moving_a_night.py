import pytest

from tests.support.seasons import calendar, logged, play


@pytest.fixture
def league(new_league):
    return new_league(regular_weeks=2)


def dates(league):
    return [date[5:] for date, _ in calendar(league)]


def test_a_night_moves_alone(league, night):
    moved = league.api.post(f"{night.path}/move", {"date": "2027-01-13"})

    assert dates(league) == ["01-13", "01-18", "01-25"]
    assert moved["first_night"] == "2027-01-13"
    assert logged(league)[0] == "Moved week 1 to Wednesday, January 13."


def test_later_nights_can_move_with_it(league):
    league.api.post(f"{league.night(2).path}/move", {"date": "2027-02-02", "later_weeks_follow": True})

    assert dates(league) == ["01-11", "02-02", "02-09"]


def test_skipping_a_date_puts_the_rest_of_the_season_back_a_week(league):
    league.api.post(f"{league.night(2).path}/skip")

    assert dates(league) == ["01-11", "01-25", "02-01"]


@pytest.mark.parametrize(
    ("date", "cause"),
    [("2027-01-10", "before week 1, on Monday, January 11"), ("2027-01-26", "after the playoff night")],
)
def test_no_night_overtakes_another(league, date, cause):
    assert cause in league.api.refused(409, "POST", f"{league.night(2).path}/move", {"date": date})["message"]
    assert dates(league) == ["01-11", "01-18", "01-25"]


def test_a_played_week_is_not_dragged_along(league, night):
    play(league, 2)

    assert league.api.refused(409, "POST", f"{night.path}/skip")["code"] == "week_closed"
    assert dates(league) == ["01-11", "01-18", "01-25"]
