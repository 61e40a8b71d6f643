import pytest

from tests.support.seasons import play, records
from tests.support.signing_in import co_organizer

SPRING = {"name": "Spring", "first_night": "2027-03-01"}


def test_it_takes_the_teams_rules_and_co_organizers_but_no_results(new_league):
    league = new_league(regular_weeks=2, target=7, weekly_prize="Nachos")
    sam = co_organizer(league)
    play(league, 1)
    league.api.put(f"{league.path}/teams/{league.ids['D']}/withdrawal", {"week": 2})
    before = records(league)

    spring = league.api.post(f"{league.path}/next-season", SPRING)

    last = league.api.get(league.path)
    assert (spring["previous"], last["next"], spring["rules"]) == (league.slug, "spring", last["rules"])
    assert [week["date"] for week in spring["weeks"]] == ["2027-03-01", "2027-03-08", "2027-03-15"]
    assert [[player["name"] for player in team["players"]] for team in spring["teams"]] == [
        [f"{team} One", f"{team} Two"] for team in "ABC"
    ]
    assert sam.get("/api/v1/leagues/spring/prizes")["prizes"] == []
    assert records(league) == before


def test_the_owner_picks_who_comes_back(league):
    spring = league.api.post(f"{league.path}/next-season", SPRING | {"teams": [league.ids["B"]]})

    assert [team["name"] for team in spring["teams"]] == ["B"]


@pytest.mark.parametrize(("kept", "waiting"), [(None, ["Ann", "Bo"]), (["Bo"], ["Bo"]), ([], [])])
def test_singles_go_on_waiting_unless_they_are_left_out(league, kept, waiting):
    ids = {name: league.api.post(f"{league.path}/singles", {"name": name})["id"] for name in ("Ann", "Bo")}
    league.api.post(f"{league.path}/next-season", SPRING | {"singles": kept and [ids[name] for name in kept]})

    assert [
        single["name"] for single in league.api.get("/api/v1/leagues/spring/roster")["singles"]
    ] == waiting


def test_asking_twice_makes_one_season(league):
    league.api.post(f"{league.path}/next-season", SPRING)

    assert league.api.refused(409, "POST", f"{league.path}/next-season", SPRING)["code"] == "already_started"
    assert len(league.api.get("/api/v1/leagues")["leagues"]) == 2
