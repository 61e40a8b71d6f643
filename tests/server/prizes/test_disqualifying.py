import pytest

from tests.support.seasons import csv_rows, play, records


@pytest.fixture
def league(new_league):
    """A has won both of its two weeks, with B second."""
    league = new_league(regular_weeks=2)
    play(league, 1)
    play(league, 2)
    return league


def disqualify(league, query="", **span):
    return league.api.post(f"{league.path}/disqualifications{query}", {"team": league.ids["A"], **span})


def winners(league):
    weekly = [row["team"] for row in csv_rows(league, "weekly-winners")]
    return [*weekly, league.name(league.standings()["prize"]["team"])]


def test_for_a_week_that_weeks_prize_passes_down_and_results_stand(league):
    assert disqualify(league, "?preview=true", week=1) == {
        "changes": ["The winner of week 1 would be B, instead of A."],
        "overturns": ["The winner of week 1 would be B, instead of A."],
    }
    disqualify(league, week=1)

    top = league.night(1).read()["standings"][0]
    assert (top["name"], top["eligible"]) == ("A", False)
    assert winners(league) == ["B", "A", "A"]
    assert records(league)["A"] == (4, 0)


def test_for_the_season_earlier_weeks_stand_and_lifting_it_gives_the_rest_back(league):
    (ban,) = disqualify(league, week=2, season=True)["teams"][0]["disqualifications"]
    assert winners(league) == ["A", "B", "B"]

    league.api.delete(f"{league.path}/disqualifications/{ban['id']}")

    assert winners(league) == ["A", "A", "A"]


def test_it_is_not_made_twice_but_a_week_can_become_the_season(league):
    disqualify(league, week=1)
    again = {"team": league.ids["A"], "week": 1}

    assert (
        league.api.refused(409, "POST", f"{league.path}/disqualifications", again)["code"]
        == "already_disqualified"
    )
    disqualify(league, week=1, season=True)
    assert winners(league) == ["B", "B", "B"]


def test_a_lifted_disqualification_is_not_held_against_the_team(league):
    complaint = {"about": league.ids["A"], "text": "Table talk"}
    league.api.post(f"{league.path}/complaints", complaint)
    (team,) = league.api.post(f"{league.path}/disqualifications", {"team": league.ids["A"]})["teams"]
    league.api.delete(f"{league.path}/disqualifications/{team['disqualifications'][0]['id']}")
    league.api.post(f"{league.path}/complaints", complaint)

    (team,) = league.api.get(f"{league.path}/conduct")["teams"]
    assert team["prompt"] == "There have been 2 complaints about A. Give them a warning."
