import pytest

from tests.support.seasons import logged, play, records


@pytest.fixture
def league(new_league):
    return new_league(regular_weeks=2)


def weeks_after(league, force=False, **rules):
    weeks = league.api.ok("PATCH", league.path, {"rules": rules, "force": force})["weeks"]
    return [(week["number"], week["date"][5:], week["playoff"]) for week in weeks]


def test_an_added_week_takes_the_playoffs_date_and_they_follow_a_week_later(league):
    play(league, 1)
    league.api.post(f"{league.night(3).path}/skip")

    assert weeks_after(league, regular_weeks=3) == [
        (1, "01-11", False),
        (2, "01-18", False),
        (3, "02-01", False),
        (4, "02-08", True),
    ]
    assert records(league)["A"] == (2, 0)


def test_unplayed_weeks_and_the_playoffs_come_and_go_freely(league):
    assert weeks_after(league, regular_weeks=1) == [(1, "01-11", False), (2, "01-18", True)]
    assert weeks_after(league, playoffs=False) == [(1, "01-11", False)]
    assert weeks_after(league, playoffs=True) == [(1, "01-11", False), (2, "01-18", True)]


def test_a_week_with_results_goes_only_after_a_warning(league):
    play(league, 1)
    play(league, 2)
    shorter, warning = {"rules": {"regular_weeks": 1}}, "Week 2 would be deleted for good, with its 4 games."

    assert league.api.ok("PATCH", f"{league.path}?preview=true", shorter)["deletions"] == [warning]
    assert league.api.refused(409, "PATCH", league.path, shorter)["message"] == warning
    assert records(league)["A"] == (4, 0)

    weeks_after(league, force=True, regular_weeks=1)

    assert records(league)["A"] == (2, 0)
    assert league.night(2).round(1)["games"] == []
    assert "Deleted week 2 for good, with its 4 games." in logged(league)


def test_playoff_games_never_become_regular_ones(league):
    play(league, 1)
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    league.night(3).beats(1, "B", "A")
    league.api.refused(409, "PATCH", league.path, {"rules": {"regular_weeks": 3}})

    weeks_after(league, force=True, regular_weeks=3)

    assert records(league)["B"] == (1, 1)
    assert league.api.get(f"{league.path}/playoffs")["seeds"] == []
