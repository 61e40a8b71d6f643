"""Fixed hands, ties and rotating partners at the table. test_three_events.py plays whole nights."""

import pytest

PLAYERS = {name: [name] for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")}


@pytest.fixture
def rotating(pub):
    pub.found(PLAYERS, partners="rotating", hands_per_game=4, ties="unscored_hand", seating="winners_move")
    return pub


def picks_a_table(pub, player, *picks):
    phone = pub.seat(player)
    phone.presses("No signal", *picks)
    return phone


def test_two_phones_that_list_sides_and_partners_differently_keep_one_score(rotating):
    ann, di = (rotating.seat(player) for player in ("Ann", "Di"))
    for phone, picks in ((ann, ("Bo", "Di", "Cy")), (di, ("Cy", "Bo", "Ann"))):
        phone.goes_offline()
        phone.presses("No signal", *picks, "Table 2")
    ann.says("Table 2, with Bo, against Di and Cy.")
    ann.tap("Ann & Bo", "4")
    ann.says("Who went alone?")
    di.tap("Bo & Ann", "4")
    di.answers(".prompt", "Bo")
    di.no_longer_says("Who went alone?")
    for phone in (di, ann):
        phone.comes_online()
        phone.has_sent()

    ann.tap("Di & Cy")
    di.shows(1, 4)
    di.tap("Di & Cy")
    di.asks("Another phone entered Hand 2: Di & Cy +1")
    di.presses("Same hand: it’s counted")
    (game,) = rotating.night.round(1)["games"]
    lines = rotating.league.api.get(f"/api/v1/games/{game['id']}")["lines"]
    assert (game["table"], game["score"]) == (2, {"a": 1, "b": 4})
    assert lines[0]["alone_by"] == rotating.league.ids["Bo"]

    # The wrong partner: the hands stay with Ann's side.
    ann.presses("More", "Wrong opponent")
    ann.picks("Partner", "Cy")
    ann.presses("Move the hands there")
    ann.says("Pick four different players")
    ann.picks("Other opponent", "Bo")
    ann.presses("Move the hands there")
    ann.says("Ann & Cy")
    di.says("Di & Bo")
    ann.shows(4, 1)
    di.shows(1, 4)
    assert len(rotating.night.round(1)["games"]) == 1


@pytest.mark.needs_a_browser
def test_a_typed_score_says_how_many_hands_it_stands_for_and_who_broke_its_tie(rotating):
    phone = picks_a_table(rotating, "Ann", "Bo", "Cy", "Di", "Table 1")
    phone.presses("More", "Set the score and play on")
    phone.types(2, 2)
    phone.says("Type how many hands")
    phone.fills("Hands played", "2")
    phone.types(2, 2)
    phone.says("Hand 3 of 4")

    phone.presses("More", "Type the final score")
    phone.types(17, 0)
    phone.asks("4 hands can’t add up to 17–0")
    phone.presses("Change it")
    phone.types(3, 3)
    phone.says("Say who won the tie-break hand")
    phone.page.get_by_role("radio", name="Cy & Di").check()
    phone.types(3, 3)
    phone.says("Cy & Di win")
    phone.says("You stay at this table, and change partners.")
    phone.has_sent()
    (game,) = rotating.night.round(1)["games"]
    assert (game["score"], game["winner"]) == ({"a": 3, "b": 3}, rotating.league.ids["Cy"])
