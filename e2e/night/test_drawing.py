from playwright.sync_api import expect

from e2e.night.screen import NightScreen, seats


def test_one_button_leads_from_check_in_to_the_next_draw(server, phone, accessible):
    league = server.league("ABCDEF")
    night = league.night()
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Check in teams")
    screen.sheet.get_by_role("checkbox", name="F One").uncheck()
    accessible(screen.page)
    screen.finish("Check in 5 teams")

    screen.step.get_by_role("button", name="Draw game 1").dblclick()
    expect(screen.tables.locator(".game-row")).to_have_count(2)
    pairs, bye = seats(night, 1)
    assert sorted(" vs. ".join([*pairs, bye]).split(" vs. ")) == list("ABCDE")
    expect(screen.tables).to_contain_text(f"{bye} has the bye")
    expect(screen.page.get_by_role("alert")).to_have_count(0)
    assert night.round(1)["clock"] is None

    screen.press("Start the clock")
    screen.clock_reads(r"24:\d\d")
    accessible(screen.page)
    server.clock.advance(minutes=26)
    expect(screen.step).to_contain_text("Break")
    screen.clock_reads(r"[23]:\d\d")
    screen.press("Draw game 2")
    expect(screen.step).to_contain_text("Game 2 of 4")
    assert seats(night, 2)[1] not in (None, bye)


def test_real_cards_say_what_to_take_and_who_has_had_a_bye(server, phone, accessible):
    league = server.league("ABCDE")
    night = league.night()
    night.draw(1, "AB", "CD", bye="E")
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Use real cards")
    expect(screen.sheet).to_contain_text("Take 2 pairs and the joker from the deck.")
    expect(screen.sheet).to_contain_text("Had a bye: E.")
    accessible(screen.page)

    screen.press("Record the draw here", "A", "C", "B", "D", "Save the draw")
    expect(screen.sheet).to_contain_text("E has had a bye tonight")
    screen.press("Cancel", "Undo B vs. D", "B", "E")
    accessible(screen.page)
    screen.finish("Save the draw")
    assert seats(night, 2) == ({"A vs. C", "B vs. E"}, "D")


def test_the_tables_own_cards_make_the_draw(server, phone):
    league = server.league()
    night = league.night()
    night.check_in("ABCD")
    screen = NightScreen(phone(), server, league.slug)
    screen.finish("Use real cards", "Let the tables pick")
    screen.press("Start the clock")
    screen.clock_reads(r"24:\d\d")
    assert len({button.bounding_box()["y"] for button in screen.step.locator(".row .button").all()}) == 1
    night.card(1, "A", "C").taps("a2").send()
    screen.shows({"A": 2, "C": 0}, "Playing")
    expect(screen.tables).to_contain_text("Not seated yet: B and D.")

    night.card(2, "A", "B").taps("a1").send()
    night.card(1, "B", "D").taps("b1").send()
    screen.shows({"B": 0, "D": 1}, "Playing")
    expect(screen.step).to_contain_text("Game 1 of 4")


def test_with_no_clock_the_draw_does_not_wait_for_a_score(server, phone):
    league = server.league()
    league.night().draw(1, "AB", "CD")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("No clock", "Draw game 2")
    screen.finish("Draw now")
    expect(screen.step).to_contain_text("Game 2 of 4")
    expect(screen.tables.get_by_role("button", name="Game 1 has unfinished games")).to_be_visible()
