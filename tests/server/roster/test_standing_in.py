"""Substitutes for a night, and players replaced for good."""

import pytest

from upcard.actions.leagues import reading


@pytest.fixture
def seat(app, league):
    """Who has team A's second seat in weeks 1 to 4."""

    def by_week():
        with app.app_context(), reading(league.slug) as stored:
            return [stored.team(league.ids["A"]).lineup(week)[1] for week in (1, 2, 3, 4)]

    return by_week


def test_a_substitute_plays_one_night_and_stays_in_the_pool(roster, seat):
    roster.add_singles("Ida")
    path = f"{roster.path}/weeks/2/substitutes/{roster.player('A Two')['id']}"
    roster.api.put(path, {"name": "Sue"})
    roster.api.put(path, {"name": "Ida"})
    assert seat() == ["A Two", "Ida", "A Two", "A Two"]
    assert roster.api.get(roster.path)["teams"][0]["players"][1]["substitutes"] == [
        {"week": 2, "name": "Ida"}
    ]
    assert (roster.teams()["A"], roster.singles()) == (["A One", "A Two"], ["Ida"])

    roster.api.delete(path)
    assert seat() == ["A Two"] * 4


def test_past_weeks_keep_who_played_them(roster, seat):
    (ida,) = roster.add_singles("Ida")
    path = f"{roster.player_path('A Two')}/replacement"
    roster.api.post(path, {"week": 2, "name": "Sue"})
    roster.api.post(path, {"week": 4, "single": ida})
    assert seat() == ["A Two", "Sue", "Sue", "Ida"]
    assert (roster.teams()["A"], roster.singles()) == (["A One", "Ida"], [])


@pytest.mark.usefixtures("first_week_played")
def test_the_weekly_winners_name_who_played(roster):
    roster.api.put(f"{roster.path}/weeks/1/substitutes/{roster.player('A One')['id']}", {"name": "Ida"})
    roster.api.post(f"{roster.player_path('A Two')}/replacement", {"name": "Sue"})
    winners = roster.api.call("GET", f"{roster.path}/weekly-winners.csv").content.decode()
    assert [name for name in ("A One", "A Two", "Ida", "Sue") if name in winners] == ["A Two", "Ida"]


def test_undoing_a_replacement_loses_nobody(roster, seat):
    roster.api.ok("PATCH", roster.player_path("A Two"), {"contact": "555 0100"})
    path = f"{roster.player_path('A Two')}/replacement"
    assert roster.api.post(path, {"week": 3, "name": "Sue"})["contact"] == ""
    assert roster.api.delete(path)["contact"] == "555 0100"
    assert (seat(), roster.singles()) == (["A Two"] * 4, ["Sue"])
    roster.api.refused(409, "DELETE", path)


def test_a_replacement_that_makes_no_sense_is_refused(roster):
    (ida,) = roster.add_singles("Ida")
    path = f"{roster.player_path('A Two')}/replacement"
    roster.api.post(path, {"week": 3, "name": "Sue"})
    roster.api.refused(409, "POST", path, {"week": 3, "name": "Sue"})
    roster.api.refused(409, "POST", path, {"week": 2, "name": "Una"})
    roster.api.refused(404, "POST", path, {"week": 9, "name": "Una"})
    roster.api.refused(422, "POST", path, {"name": "Una", "single": ida})
    roster.api.refused(409, "POST", f"{roster.player_path('Ida')}/replacement", {"name": "Una"})


def test_a_preview_tells_of_someone_who_would_be_in_two_seats(roster, night):
    def standing_in_for(player, name):
        return f"{night.path}/substitutes/{roster.player(player)['id']}?preview=true", {"name": name}

    roster.api.put(f"{night.path}/substitutes/{roster.player('A One')['id']}", {"name": "Sam"})
    twice = ["sam also plays for A in week 1, and cannot be in two seats."]
    assert roster.api.put(*standing_in_for("B One", "sam"))["changes"] == twice
    assert roster.api.put(*standing_in_for("B One", "A One"))["changes"] == []
    assert roster.api.put(*standing_in_for("A One", "Sam"))["changes"] == []
