import json
from datetime import date

import pytest


def test_the_phone_moves_on_by_itself_but_never_from_a_game_in_play(pub):
    pub.found("ABC")
    phone = pub.seat("A")
    phone.says("Who are you playing?")
    pub.night.draw(1, "AB", bye="C")
    phone.taps("A4 A4")

    pub.night.draw(2, "BC", bye="A")
    phone.says("Your next game is ready")
    phone.taps("A2")
    phone.says("A win")
    phone.has_sent()
    pub.time_passes(seconds=21)
    phone.says("You have the bye")

    pub.night.draw(3, "CA", bye="B")
    phone.says("Game 3 of 4")
    phone.lists(".side h2", "A", "C")


@pytest.mark.needs_a_browser
def test_a_paper_score_goes_to_its_own_game_though_the_next_is_drawn_meanwhile(drawn):
    phone = drawn.seat("A")
    phone.presses("Type the final score")
    drawn.night.draw(2, "AC", "BD")
    phone.page.wait_for_function(
        "() => Object.values(localStorage).some((held) => held.includes('\"current_round\":2'))"
    )
    phone.types(10, 4)
    phone.says("A win")
    phone.has_sent()
    assert (drawn.result(), drawn.result(round_=2)) == (("final", 10, 4), ("waiting", 0, 0))


def test_a_game_left_with_no_score_is_pointed_out_from_the_next(drawn):
    drawn.night.draw(2, "AC", "BD")
    phone = drawn.seat("A")
    phone.says("Game 1 has no score yet")
    phone.presses("Open it", "Type the final score")
    phone.types(3, 10)
    phone.says("B win")
    phone.presses("Next game")
    phone.says("Game 2 of 4")
    phone.has_sent()
    assert drawn.result() == ("final", 3, 10)


def test_a_table_can_claim_the_joker_and_take_it_back(pub):
    pub.found("ABC")
    phone = pub.seat("C")
    phone.presses("We drew the joker")
    phone.says("You have the bye")
    phone.has_sent()
    assert pub.night.round(1)["bye"] == pub.league.ids["C"]

    phone.presses("We didn’t draw the joker")
    phone.picks("Opponent", "B")
    phone.presses("Save the change")
    phone.shows(0, 0)
    phone.has_sent()
    assert (pub.night.round(1)["bye"], pub.result("C")) == (None, ("playing", 0, 0))


def test_closing_the_night_shows_its_winner_and_then_the_playoffs_come_to_the_phone(pub):
    pub.found("ABC", regular_weeks=1, games_per_night=1)
    pub.night.beats(1, "A", "B")
    pub.night.draw(1, bye="C")
    phone = pub.seat("A")
    pub.night.close()
    phone.says("A win the night")
    phone.says("Playoff night is on")

    pub.league.api.post(f"{pub.league.path}/playoffs")
    phone.says("Your seed rests in the first round")
    playoffs = pub.league.night(2)
    playoffs.beats(1, "B", "C")
    phone.lists(".side h2", "A", "B")
    phone.says("Final")
    phone.taps("A4 A4 A4")
    phone.says("A are the champions")
    phone.has_sent()
    assert pub.league.api.get(f"{pub.league.path}/playoffs")["champion"] == pub.league.ids["A"]
    playoffs.close()
    phone.says("Playoff night is over")
    phone.lists(".announcement li", "Final vs. BWon 12–0")


def test_a_substitute_has_the_players_seat_for_that_night_only(drawn):
    league = drawn.league
    seat = league.api.get(f"{league.path}/teams")["teams"][0]["players"][1]["id"]
    phone = drawn.seat("A")
    league.api.put(f"{drawn.night.path}/substitutes/{seat}", {"name": "Sue"})
    phone.says("A One & Sue")
    phone.presses("Game 1", "Go to week 2", "B", "We’re playing it now")
    phone.says("A One & A Two")


def test_a_complaint_reaches_the_organizer_alone_and_once(drawn):
    league, phone = drawn.league, drawn.seat("A")
    phone.presses("More", "Tell the organizer")
    phone.fills("What happened?", "They keep humming Hearts and Flowers.")
    phone.goes_offline("loses answers")
    phone.presses("Send it privately")
    phone.says("It hasn’t been sent")
    phone.comes_online()
    phone.presses("Send it privately")
    phone.says("Only the organizer can read it")

    conduct = json.dumps(league.api.get(f"{league.path}/conduct"))
    assert conduct.count("Hearts and Flowers") == 1
    assert "Hearts and Flowers" not in json.dumps(drawn.night.read())


@pytest.mark.needs_a_browser
def test_with_the_server_away_the_phone_shows_the_last_standings_that_it_knew_and_when(pub):
    pub.found("AB", games_per_night=1)
    phone = pub.seat("A", plain_http=True, unused=True).is_ready()
    pub.night.beats(1, "B", "A", 10, 4)
    pub.night.close()
    phone.page.wait_for_function("""() => localStorage["upcard.last-standings"]?.includes('"wins":1')""")
    phone.goes_offline()
    pub.time_passes(days=3)

    phone.reopens()
    phone.presses("Game 1", "Standings")
    night = date.fromisoformat(pub.night.read()["date"])
    phone.says(f"As of {night:%a, %b} {night.day}, ")
    phone.lists("dialog li", "1 B1–0 10 points", "2 A0–1 4 points")
