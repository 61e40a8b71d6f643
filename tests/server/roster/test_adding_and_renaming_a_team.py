import pytest


def test_a_team_with_no_name_is_named_after_its_players(empty):
    names = [empty.api.post(f"{empty.path}/teams", {"players": ["Al", "Bea"]})["name"] for _ in range(2)]
    assert names == ["Al & Bea", "Al & Bea 2"]


@pytest.mark.parametrize("players", [[], ["Al"], ["Al", "Bea", "Cy"], ["Al", " "], ["Al", "B\x00"]])
def test_a_team_has_two_players(empty, players):
    empty.api.refused(422, "POST", f"{empty.path}/teams", {"name": "Aces", "players": players})


def test_two_teams_cannot_share_a_name(roster):
    roster.api.refused(409, "POST", f"{roster.path}/teams", {"name": "a", "players": ["Al", "Bea"]})
    roster.api.refused(409, "PATCH", roster.team_path("B"), {"name": "a"})
    assert roster.api.ok("PATCH", roster.team_path("A"), {"name": "a"})["name"] == "a"


@pytest.mark.usefixtures("first_week_played")
def test_a_renamed_team_keeps_its_results(roster):
    roster.api.ok("PATCH", roster.team_path("A"), {"name": "Zoë's 🃏"})
    assert roster.records()["Zoë's 🃏"] == (2, 0)


def test_a_name_made_of_its_players_follows_them(roster):
    assert roster.api.ok("PATCH", roster.team_path("A"), {"name": ""})["name"] == "A One & A Two"
    roster.api.ok("PATCH", roster.player_path("A Two"), {"name": "Al"})
    roster.api.ok("PATCH", roster.player_path("B Two"), {"name": "Bea"})
    assert list(roster.teams())[:2] == ["A One & Al", "B"]


@pytest.mark.usefixtures("first_week_played")
def test_a_late_joiner_has_missed_the_weeks_before(roster, league):
    league.add_team("E")
    assert roster.records()["E"] == (0, 2)
    assert league.ids["E"] in league.night(2).read()["attendance"]


def test_a_removed_team_is_not_taken_for_its_neighbor(roster):
    for path in [roster.team_path(name) for name in "BAD"]:  # from the middle, the start and the end
        roster.api.delete(path)
        roster.api.refused(404, "PATCH", path, {"name": "Back"})
    assert list(roster.teams()) == ["C"]


def test_another_league_s_people_are_out_of_reach(roster, empty):
    for path in (roster.team_path("A"), roster.player_path("A One")):
        roster.api.refused(404, "PATCH", path.replace(roster.path, empty.path), {"name": "Mine"})
    empty.api.refused(
        404, "POST", f"{empty.path}/singles/pairs", {"pairs": [roster.add_singles("Al", "Bea")]}
    )
