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
    assert seats(night, 1) == ({"A vs. B", "C vs. D", "E vs. F", "G vs. H"}, None)

    screen.press("Change seats", "A team has left")
    screen.pick("Who has left?", "C")
    screen.finish("D gets the bye")
    assert seats(night, 1) == ({"A vs. B", "E vs. F", "G vs. H"}, "D")

    screen.press("Change seats", "A team has left")
    screen.pick("Who has left?", "E")
    screen.finish("F plays D")

    screen.press("Change seats", "Swap two teams")
    screen.pick("Swap", "F")
    screen.pick("With", "G")
    screen.finish("Swap them")

    assert seats(night, 1) == ({"A vs. B", "D vs. G", "F vs. H"}, None)
    assert sorted(map(league.name, night.read()["attendance"])) == list("ABDFGH")
    assert night.game(1, "A")["id"] == playing["id"]
    screen.shows({"A": 2, "B": 0}, "Playing")
    expect(screen.tables).to_contain_text("Absent: C and E.")
    expect(screen.needs_you).to_have_count(0)

    screen.press("Change seats", "Draw again", "Draw again for 6 teams")
    screen.asks("This would change", saying="A vs. B (game 1, table 1) would be set aside at 2–0")
    screen.press("Cancel")
    assert seats(night, 1) == ({"A vs. B", "D vs. G", "F vs. H"}, None)


def test_a_leaver_keeps_a_scored_game_and_misses_a_draw_that_one_table_has_run_ahead_of(server, phone):
    league = server.league("ABCDEF")
    night = league.night()
    night.draw(1, "AB", "CD", "EF")
    for winner, loser in ("AB", "CD", "EF"):
        night.beats(1, winner, loser)
    ahead = night.card(2, "A", "C").taps("a2").send()["game"]
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Game 1", "Change seats", "A team has left")
    screen.pick("Who has left?", "B")
    screen.finish("Leave them out of the next draw")
    screen.shows({"A": 10, "B": 5}, "Final")
    assert sorted(map(league.name, night.read()["attendance"])) == list("ACDEF")

    screen.press("Draw game 2")
    expect(screen.step.get_by_role("button", name="Start the clock")).to_be_visible()
    pairs, bye = seats(night, 2)
    assert sorted(" vs. ".join([*pairs, bye]).split(" vs. ")) == list("ACDEF")
    assert night.game(2, "A")["id"] == ahead["id"]
    assert night.notices() == []


def test_backing_out_of_a_second_bye_changes_nothing(server, phone):
    league = server.league("ABCDE")
    night = league.night()
    night.draw(1, "AB", "CD", bye="E")
    night.check_in("ABCE")
    night.draw(2, "AB", "CE")
    before = night.read()
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Change seats", "A team has left")
    screen.pick("Who has left?", "C")
    screen.press("E gets the bye")
    screen.asks("A second bye?")
    screen.press("Cancel")
    expect(screen.sheet.get_by_role("button", name="E gets the bye")).to_be_enabled()
    assert night.read() == before
