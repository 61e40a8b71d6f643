from tests.support.seasons import csv_rows, play, records, winner


def test_a_cancelled_night_gives_nobody_anything_and_the_next_is_up(league, night):
    cancelled = league.api.post(f"{night.path}/cancel")

    assert (cancelled["weeks"][0]["status"], cancelled["current_week"]) == ("cancelled", 2)
    assert set(records(league).values()) == {(0, 0)}
    assert csv_rows(league, "weekly-winners") == []


def test_a_night_with_games_is_cancelled_only_after_a_warning(league, night):
    play(league, 1, close=False)

    refusal = league.api.refused(409, "POST", f"{night.path}/cancel")
    changes = league.api.post(f"{night.path}/cancel?preview=true")["changes"]

    assert refusal["message"].startswith("Week 1 has 4 games, which would count for nobody")
    assert changes[0] == refusal["message"]
    assert night.read()["status"] == "open"


def test_restoring_brings_back_its_games_and_cards_that_came_meanwhile(league, night):
    night.beats(1, "A", "B")
    league.api.post(f"{night.path}/cancel", {"force": True})
    night.beats(1, "C", "D", against=9)
    assert set(records(league).values()) == {(0, 0)}

    league.api.post(f"{night.path}/restore")

    assert records(league) == {"A": (1, 0), "C": (1, 0), "D": (0, 1), "B": (0, 1)}
    assert winner(night) == "A"


def test_a_closed_night_is_neither_cancelled_nor_restored(league, night):
    play(league, 1)

    assert league.api.refused(409, "POST", f"{night.path}/cancel", {"force": True})["code"] == "week_closed"
    assert league.api.refused(409, "POST", f"{night.path}/restore")["code"] == "not_cancelled"


def test_a_night_that_another_has_overtaken_is_moved_before_it_is_restored(league, night):
    league.api.post(f"{league.night(2).path}/cancel")
    league.api.post(f"{night.path}/move", {"date": "2027-01-19"})

    assert league.api.refused(409, "POST", f"{league.night(2).path}/restore")["code"] == "out_of_order"
