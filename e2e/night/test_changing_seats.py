from playwright.sync_api import expect

from e2e.night.screen import NightScreen, seats


def test_late_teams_leavers_and_swaps_leave_the_other_tables_alone(server, phone, accessible):
    league = server.league("ABCDEFGH")
    night = league.night()
    night.check_in("ABCDEFG")
    night.draw(1, "AB", "CD", "EF", bye="G")
    playing = night.card(1, "A", "B").taps("a2").send()["game"]
    screen = NightScreen(phone(), server, league.slug)

    screen.press("Change seats", "Seat a late team")
    accessible(screen.page)
    screen.finish("H plays G")
    assert seats(night, 1) == ({"A v B", "C v D", "E v F", "G v H"}, None)

    screen.press("Change seats", "A team has left")
    screen.pick("Who has left?", "C")
    screen.finish("D gets the bye")
    assert seats(night, 1) == ({"A v B", "E v F", "G v H"}, "D")

    screen.press("Change seats", "A team has left")
    screen.pick("Who has left?", "E")
    screen.finish("F plays D")

    screen.press("Change seats", "Swap two teams")
    screen.pick("Swap", "F")
    screen.pick("With", "G")
    screen.finish("Swap them")

    assert seats(night, 1) == ({"A v B", "D v G", "F v H"}, None)
    assert sorted(map(league.name, night.read()["attendance"])) == list("ABDFGH")
    assert night.game(1, "A")["id"] == playing["id"]
    screen.shows({"A": 2, "B": 0}, "Playing")
    expect(screen.tables).to_contain_text("Absent: C and E.")
    expect(screen.needs_you).to_have_count(0)


def test_a_leaver_keeps_a_game_that_has_a_score(server, phone):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    night.beats(1, "A", "B")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Change seats", "A team has left")
    screen.pick("Who has left?", "B")
    screen.finish("Leave them out of the next draw")
    screen.shows({"A": 10, "B": 5}, "Final")
    assert sorted(map(league.name, night.read()["attendance"])) == list("ACD")
