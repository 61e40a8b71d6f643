"""A preview's `overturns` is empty for a night's ordinary steps, since the screen asks whenever it is not."""

import pytest

A_V_B = "A vs. B (game 1, table 1)"


@pytest.fixture
def playing(new_league):
    night = new_league(regular_weeks=1, games_per_night=1).night()
    night.draw(1, "AB", "CD")
    return night


def overturns(night, path, method="POST", **body):
    path = path if path.startswith("/") else f"{night.path}/{path}"
    return night.api.ok(method, f"{path}?preview=true", body)["overturns"]


def test_time_is_asked_about_only_once_it_has_decided_a_game(playing, clock):
    playing.clock(1, "start")
    playing.card(1, "A", "B").taps("a4 b1").send()
    assert overturns(playing, "rounds/1/clock", action="end") == []
    clock.advance(minutes=31)
    assert overturns(playing, "rounds/1/clock", action="add", minutes=10) == []
    accept, score = f"/api/v1/games/{playing.game(1, 'A')['id']}/accept", {"a": 4, "b": 1}
    assert overturns(playing, accept, score=score) == []

    playing.api.post(accept, {"score": score})
    reopened = [f"{A_V_B} would no longer be final at 4–1 to A."]
    assert overturns(playing, "rounds/1/clock", action="add", minutes=10) == reopened
    assert overturns(playing, "rounds/1/clock", action="reset") == reopened
    assert overturns(playing, "rounds/1/clock", action="add", minutes=1) == []


def test_a_backdated_clock_that_cuts_off_the_winning_hands_is_told(playing, clock):
    began = clock().isoformat()
    card = playing.card(1, "A", "B").taps("b2")
    clock.advance(minutes=40)
    card.taps("a4 a4 a2").send()
    (told,) = overturns(playing, "rounds/1/clock", action="start", at=began)
    assert told.startswith(A_V_B)
    assert told.endswith("10–2 to A.")


def test_new_seats_are_asked_about_only_if_a_game_has_a_score(playing):
    ids = playing.league.ids
    swap = {"action": "swap", "teams": [ids["B"], ids["C"]]}
    assert overturns(playing, "rounds/1/seating", **swap) == []
    assert overturns(playing, "rounds/1/draw", redraw=True) == []

    playing.card(1, "A", "B").taps("a2").send()
    dropped = [f"{A_V_B} would be set aside at 2–0, unless the same sides are seated again."]
    assert overturns(playing, "rounds/1/seating", **swap) == dropped
    # One draw in three pairs them again, which says nothing of the real one.
    assert [overturns(playing, "rounds/1/draw", redraw=True) for _ in range(12)] == [dropped] * 12


def test_a_first_result_may_change_the_leader_but_not_a_result_that_came_meanwhile(playing):
    playing.beats(1, "C", "D", 10, 8)
    ruling = f"/api/v1/games/{playing.game(1, 'A')['id']}/ruling"
    assert overturns(playing, ruling, "PUT", score={"a": 10, "b": 0}) == []
    playing.beats(1, "A", "B", 10, 6)
    assert overturns(playing, ruling, "PUT", score={"a": 10, "b": 6}) == []
    assert overturns(playing, ruling, "PUT", score={"a": 6, "b": 10}) == [
        f"{A_V_B} would be 6–10 to B, instead of 10–6 to A."
    ]


def test_high_card_says_who_wins_and_overturns_nothing(playing):
    game = playing.beats(1, "A", "B", 10, 6)
    playing.beats(1, "C", "D", 10, 5)
    playing.close()
    playing.league.rule(game, 10, 5)
    league = playing.league
    cards = [{"team": league.ids["A"], "rank": "9"}, {"team": league.ids["C"], "rank": "A"}]
    for holder in (playing.path, league.path):
        preview = league.api.post(f"{holder}/card-draws?preview=true", {"cards": cards})
        assert "would be C. As it stands, A and C are tied." in preview["changes"][0]
        assert preview["overturns"] == []
