"""A beat D and B beat C. In the final, at 6–1, the second semifinal is corrected: C won it."""

import pytest


@pytest.fixture
def playoffs(new_league):
    league = new_league("ABCD", regular_weeks=1, games_per_night=1)
    league.night().beats(1, "A", "D", 10, 1)
    league.night().beats(1, "B", "C", 10, 5)
    league.night().close()
    league.api.post(f"{league.path}/playoffs")
    return league.night(2)


@pytest.fixture
def old_final(playoffs, clock):
    playoffs.beats(1, "A", "D")
    semifinal = playoffs.beats(1, "B", "C")
    playoffs.clock(2, "start")
    card = playoffs.card(2, "A", "B")
    for hand in ("a4", "b1", "a2"):
        clock.advance(minutes=5, milliseconds=1)
        card.taps(hand)
    card.send()
    playoffs.league.rule(semifinal, 5, 10)
    return card


def for_the_new_final(playoffs):
    return {"a": playoffs.ids["A"], "b": playoffs.ids["C"]}


def test_the_new_final_starts_afresh_and_the_phone_can_learn_why(playoffs, old_final):
    final, round_ = playoffs.game(2, "C"), playoffs.round(2)
    assert (final["score"], final["deadline"], round_["clock"]) == ({"a": 0, "b": 0}, None, None)
    assert [game["score"] for game in round_["set_aside"]] == [{"a": 6, "b": 1}]
    assert old_final.send()["hold"] == "set_aside"
    playoffs.clock(2, "start")
    assert playoffs.game(2, "C")["deadline"] == "2027-01-12T00:40:00.003000Z"


def test_the_old_finals_scorecard_does_not_count_for_the_new_pair(playoffs, old_final):
    for answer in (old_final.send(teams=for_the_new_final(playoffs)), old_final.taps("a4").send()):
        assert (answer["game"], answer["problem"], answer["hold"]) == (None, "pairing_clash", "set_aside")
    assert playoffs.game(2, "C")["status"] == "waiting"
    assert playoffs.card(2, "A", "C").taps("b1").send()["game"]["score"] == {"a": 0, "b": 1}


def test_nor_does_a_followers_copy_of_it(playoffs, old_final):
    copy = playoffs.card(2, "A", "C")
    assert copy.send(lines=old_final.body["lines"])["hold"] == "set_aside"


def test_a_phone_that_clears_the_old_hands_keeps_score_again(playoffs, old_final):
    old_final.send(teams=for_the_new_final(playoffs))
    assert old_final.undo().undo().undo().send()["game"]["score"] == {"a": 0, "b": 0}


def test_only_the_organizer_can_use_it_there(playoffs, old_final):
    old_final.send(teams=for_the_new_final(playoffs))
    playoffs.choose("pairing_clash", "Carry its score")
    assert old_final.taps("a4").send()["game"]["score"] == {"a": 10, "b": 1}


def test_it_counts_again_for_its_own_pair_if_the_correction_is_undone(playoffs, old_final):
    teams = old_final.body["teams"]
    old_final.send(teams=for_the_new_final(playoffs))
    playoffs.api.delete(f"/api/v1/games/{playoffs.game(1, 'C')['id']}/ruling")
    assert old_final.send(teams=teams)["game"]["score"] == {"a": 6, "b": 1}


def test_a_game_that_joins_others_under_a_running_clock_has_its_full_time(new_league, clock):
    league = new_league("ABCDEF", regular_weeks=1, games_per_night=1)
    for winner, loser, against in (("A", "F", 1), ("B", "E", 2), ("C", "D", 3)):
        league.night().beats(1, winner, loser, 10, against)
    league.night().close()
    league.api.post(f"{league.path}/playoffs")
    playoffs = league.night(2)
    playoffs.beats(1, "D", "E")
    quarterfinal = playoffs.beats(1, "C", "F")
    playoffs.clock(2, "start")
    clock.advance(minutes=10)
    league.rule(quarterfinal, 5, 10)
    deadlines = [playoffs.game(2, team)["deadline"] for team in "AB"]
    assert deadlines == ["2027-01-12T00:25:00Z", "2027-01-12T00:35:00Z"]
