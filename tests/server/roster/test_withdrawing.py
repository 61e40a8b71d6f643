import pytest


def withdraw(roster, team, **body):
    return roster.api.put(f"{roster.team_path(team)}/withdrawal", body)


@pytest.mark.usefixtures("first_week_played")
def test_a_team_keeps_its_games_and_so_do_its_opponents(roster, league):
    before = roster.records()
    assert withdraw(roster, "B")["withdrawn_week"] == 2
    assert roster.records() == before
    assert league.ids["B"] not in league.night(2).draw(1)["present"]


@pytest.mark.usefixtures("first_week_played")
def test_coming_back_counts_the_nights_missed(roster, league):
    withdraw(roster, "B")
    second = league.night(2)
    second.draw(1, ("A", "C"), bye="D")
    second.beats(1, "A", "C")
    second.close()
    assert roster.records()["B"] == (1, 1)

    assert roster.api.delete(f"{roster.team_path('B')}/withdrawal")["withdrawn_week"] is None
    assert roster.records()["B"] == (1, 2)
    roster.api.refused(409, "DELETE", f"{roster.team_path('B')}/withdrawal")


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

    withdraw(roster, "B", forfeit=True)
    game = night.game(1, "A")
    assert (game["winner"], game["ended_by"], game["score"]) == (league.ids["A"], "forfeit", {"a": 1, "b": 4})


def test_from_next_week_leaves_tonight_alone(roster, league, night):
    night.draw(1, ("A", "B"), ("C", "D"))
    withdraw(roster, "B", week=2, forfeit=True)
    assert night.game(1, "B")["status"] == "waiting"
    assert league.ids["B"] in night.read()["attendance"]
