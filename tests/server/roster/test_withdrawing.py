import pytest

from tests.support.seasons import play


def withdraw(roster, team, **body):
    return roster.api.put(f"{roster.team_path(team)}/withdrawal", body)


@pytest.mark.usefixtures("first_week_played")
def test_a_team_keeps_its_games_and_so_do_its_opponents(roster, league):
    before = roster.records()
    assert withdraw(roster, "B")["withdrawn_week"] == 2
    assert roster.records() == before
    assert league.ids["B"] not in league.night(2).draw(1)["present"]


@pytest.mark.usefixtures("first_week_played")
@pytest.mark.parametrize("again", [{}, {"week": 2}])
def test_coming_back_says_that_it_adds_losses_and_withdrawing_again_removes_them(roster, league, again):
    withdraw(roster, "B")
    second = league.night(2)
    second.draw(1, ("A", "C"), bye="D")
    second.beats(1, "A", "C")
    second.close()
    assert roster.records()["B"] == (1, 1)

    assert roster.api.delete(f"{roster.team_path('B')}/withdrawal?preview=true")["changes"] == [
        "B would lose the 1 game that it missed. Withdrawing it again undoes that."
    ]
    assert roster.api.delete(f"{roster.team_path('B')}/withdrawal")["withdrawn_week"] is None
    assert roster.records()["B"] == (1, 2)
    roster.api.refused(409, "DELETE", f"{roster.team_path('B')}/withdrawal")

    assert roster.read()["teams"][1]["was_withdrawn_week"] == 2
    assert withdraw(roster, "B", **again)["withdrawn_week"] == 2
    assert roster.records()["B"] == (1, 1)


@pytest.mark.usefixtures("first_week_played")
def test_a_closed_week_is_not_rewritten(roster):
    roster.api.refused(409, "PUT", f"{roster.team_path('B')}/withdrawal", {"week": 1})


def test_in_mid_night_an_unplayed_game_leaves_the_draw_and_the_organizer_is_asked(roster, league, night):
    night.beats(1, "B", "A")
    night.beats(1, "C", "D")
    night.draw(2, ("A", "D"), ("B", "C"))
    withdraw(roster, "B")
    assert (len(night.round(2)["games"]), night.round(2)["unaccounted"]) == (1, [league.ids["C"]])

    night.draw(2, bye="C")
    night.beats(2, "A", "D")
    night.close()
    assert roster.records() == {"C": (2, 0), "A": (1, 1), "B": (1, 1), "D": (0, 2)}


def test_a_table_that_was_only_offline_gets_its_game_back(roster, night):
    night.draw(1, ("A", "B"), ("C", "D"))
    withdraw(roster, "B")
    assert night.beats(1, "A", "B")["status"] == "final"
    assert roster.records()["A"] == (1, 0)


def test_a_game_under_way_is_left_to_finish_or_forfeited(roster, league, night):
    night.card(1, "A", "B").taps("b4 a1").send()
    withdraw(roster, "B")
    assert night.game(1, "A")["status"] == "playing"

    preview = roster.api.put(f"{roster.team_path('B')}/withdrawal?preview=true", {"forfeit": True})
    assert preview["changes"][0].startswith("B would forfeit A vs. B (game 1, table 1). To undo that")
    withdraw(roster, "B", forfeit=True)
    game = night.game(1, "A")
    assert (game["winner"], game["ended_by"], game["score"]) == (league.ids["A"], "forfeit", {"a": 1, "b": 4})


def test_from_next_week_leaves_tonight_alone(roster, league, night):
    night.draw(1, ("A", "B"), ("C", "D"))
    withdraw(roster, "B", week=2, forfeit=True)
    assert night.game(1, "B")["status"] == "waiting"
    assert league.ids["B"] in night.read()["attendance"]


@pytest.mark.usefixtures("first_week_played")
def test_standings_mark_a_team_once_it_has_left(roster, league, night):
    withdraw(roster, "B")
    withdraw(roster, "C", week=3)
    assert [row["name"] for row in league.standings()["standings"] if row["withdrawn"]] == ["B"]
    assert not any(row["withdrawn"] for row in night.read()["standings"])


def test_a_team_that_withdraws_while_resting_in_the_playoffs_gives_a_walkover(new_league):
    league = new_league(regular_weeks=1)
    play(league, 1)
    league.api.post(f"{league.path}/playoffs", {"size": 3, "teams": list(league.ids.values())})
    league.api.put(f"{league.path}/teams/{league.ids['A']}/withdrawal", {"week": 2})
    playoffs = league.night(2)
    playoffs.beats(1, "B", "C")

    playoffs.choose("walkover", "Give B the walkover")

    assert playoffs.read()["bracket"]["champion"] == league.ids["B"]
    assert "walkover" not in playoffs.notices()
