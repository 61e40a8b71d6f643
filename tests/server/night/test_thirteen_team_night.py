"""A night drawn with real cards, with all that goes wrong on one."""

import pytest

from tests.support.league import Night

pytestmark = pytest.mark.both_databases


def table(night):
    keys = ("name", "rank", "wins", "losses", "points_for", "plus_minus")
    return [tuple(row[key] for key in keys) for row in night.read()["standings"]]


def play(night: Night, round_, results, joker=None):
    for winner, loser, against in results.split():
        night.beats(round_, winner, loser, 10, int(against))
    if joker:
        answer = night.card(round_, joker, None).send()
        assert (answer["game"], answer["problem"]) == (None, None)


def test_a_late_team_a_leaver_a_silent_table_and_a_tie_for_first(new_league):
    league = new_league("ABCDEFGHIJKLM")
    night, api, ids = league.night(), league.api, league.ids

    night.check_in("ABCDEFGHIJKL")  # M is late
    assert night.read()["deck"] == {"pairs": 6, "joker": False}
    play(night, 1, "AC5 BD5 EF8 GH2 IJ9 KL0")

    night.check_in("ABCDEFGHIJKLM")
    assert night.read()["deck"] == {"pairs": 6, "joker": True}
    play(night, 2, "AE6 BG6 CD7 FH3 IK4 MJ1", joker="L")
    play(night, 3, "AI7 BM7 CE9 DF9 GJ5", joker="H")  # K and L play, and enter nothing

    night.check_in("ABCDEFGHIKLM")  # J goes home
    play(night, 4, "AG4 BI4 CF6 DH6 EK8 LM8")

    error = api.refused(409, "POST", f"{night.path}/close", {})
    assert error["fields"] == {
        "unaccounted": [f"{team} was here for game 3, but has no opponent and no bye." for team in "KL"]
    }
    assert night.notices() == ["unaccounted", "unaccounted"]

    played = {"action": "pair", "teams": [ids["L"], ids["K"]], "score": {"a": 10, "b": 3}}
    api.post(f"{night.path}/rounds/3/seating", played)
    error = api.refused(409, "POST", f"{night.path}/close", {})
    assert error["fields"] == {"level": ["A and B are tied for the prize. High card wins."]}

    for a, b in (("Q", "Q"), ("9", "A")):
        assert night.read()["winner"] is None
        cards = [{"team": ids["A"], "rank": a}, {"team": ids["B"], "rank": b}]
        api.post(f"{night.path}/card-draws", {"cards": cards})

    assert night.close()["winner"] == {
        "team": ids["B"],
        "decided_by": "card_draw",
        "reason": "Tied with A on 4 wins, 40 points and +18; won on high card, ace to 9.",
    }
    assert table(night) == [
        ("B", 1, 4, 0, 40, 18),
        ("A", 2, 4, 0, 40, 18),
        ("C", 3, 3, 1, 35, 3),
        ("L", 4, 3, 1, 20, -1),
        ("E", 5, 2, 2, 35, -1),
        ("D", 6, 2, 2, 32, -3),
        ("I", 7, 2, 2, 31, -2),
        ("G", 8, 2, 2, 30, 3),
        ("F", 9, 1, 3, 33, 0),
        ("M", 10, 1, 3, 25, 4),
        ("K", 11, 1, 3, 25, -5),
        ("H", 12, 1, 3, 11, -19),
        ("J", 13, 0, 4, 15, -15),
    ]
