from playwright.sync_api import expect

from e2e.night.screen import NightScreen, cut_off


def test_a_dispute_shows_both_cards_and_one_tap_settles_it(server, phone, accessible):
    league = server.league("AB")
    night = league.night()
    night.draw(1, "AB")
    screen = NightScreen(phone(), server, league.slug)
    phones = {team: server.api.holding(league.issue_pass(team)["token"]) for team in "AB"}
    night.card(1, "A", "B", phones["A"]).taps("a1 b2 a2 a1").send()
    night.card(1, "B", "A", phones["B"]).taps("b1 a2 a1 b1").send()

    marked = screen.needs_you.locator("tr.differs")
    expect(marked.get_by_role("rowheader")).to_have_text("3, the first difference")
    assert set(marked.get_by_role("cell").all_inner_texts()) == {"A +2, took 5", "B +1, made it"}
    accessible(screen.page)

    screen.needs_you.get_by_role("button", name="3–2 to B B’s phone is right").click()
    screen.shows({"A": 2, "B": 3}, "Playing")
    expect(screen.needs_you).to_have_count(0)


def test_a_correction_says_what_it_would_change_before_it_saves(server, laptop, accessible):
    league = server.league(games_per_night=1)
    night = league.night()
    night.beats(1, "A", "B", 11, 4)
    night.beats(1, "C", "D", 10, 8)
    night.close()
    screen = NightScreen(laptop(), server, league.slug)

    screen.table("C").click()
    screen.type_score({"C": 8})
    expect(screen.sheet.get_by_role("button", name="Save as the final score")).to_be_disabled()
    screen.type_score({"C": 12})
    screen.sheet.get_by_text("Add a note").click()
    screen.sheet.get_by_label("Note for the history").fill("Missed a march")
    screen.press("Save as the final score")
    question = screen.page.get_by_role("dialog", name="This would change")
    expect(question).to_contain_text("The winner of week 1 would be C, instead of A.")
    screen.press("Cancel")
    assert night.game(1, "C")["score"] == {"a": 10, "b": 8}

    screen.press("Save as the final score")
    screen.finish("Make the change")
    expect(screen.page.get_by_role("region", name="Week 1 winner").get_by_role("heading")).to_have_text("C")

    screen.table("C").click()
    screen.sheet.get_by_text("History", exact=True).click()
    expect(screen.sheet.get_by_role("listitem")).to_contain_text(
        ["Missed a march", "10–8 typed in, confirmed"]
    )
    accessible(screen.page)
    screen.press("Remove the ruling, and go by the scorecards")
    screen.finish("Make the change")
    screen.shows({"C": 10, "D": 8}, "Final")


def test_a_leader_can_forfeit_at_the_tables_score_or_a_typed_one(server, phone):
    league = server.league("AB")
    league.night().card(1, "A", "B").taps("a4 b1").send()
    screen = NightScreen(phone(), server, league.slug)
    screen.table("A").click()
    screen.sheet.get_by_text("Add a note").click()
    screen.finish("A forfeits")
    screen.shows({"A": 4, "B": 1}, "Forfeit")
    expect(screen.table("A").locator(".won")).to_contain_text("B")

    screen.table("A").click()
    screen.type_score({"A": 6, "B": 6})
    screen.sheet.get_by_text("Add a note").click()
    screen.press("B forfeits")
    screen.finish("Make the change")
    screen.shows({"A": 6, "B": 6}, "Forfeit")
    expect(screen.table("A").locator(".won")).to_contain_text("A")


def test_a_ruling_asks_about_an_unlikely_score_and_shows_another_organizers(server, phone):
    league = server.league("AB")
    night = league.night()
    night.draw(1, "AB")
    screen = NightScreen(phone(), server, league.slug)
    screen.table("A").click()
    screen.type_score({"A": 77, "B": 10})
    screen.press("Save as the final score")
    screen.asks("Is that score right?", saying="A game to 10 can’t reach 77–10.")
    screen.press("Correct it")
    assert night.game(1, "A")["status"] == "waiting"

    league.rule(night.game(1, "A"), 10, 7)
    screen.type_score({"A": 7})
    screen.press("Save as the final score")
    screen.asks("Someone got there first", saying="10–7")
    screen.press("Keep theirs")
    assert night.game(1, "A")["score"] == {"a": 10, "b": 7}
    screen.press("Save as the final score")
    screen.asks("Someone got there first")
    screen.press("Use mine")
    screen.finish("Make the change")
    screen.shows({"A": 7, "B": 10}, "Final, by you")


def test_a_typed_score_survives_the_next_draw_and_the_wifi_dropping(server, phone):
    league = server.league("AB")
    night = league.night()
    night.draw(1, "AB")
    screen = NightScreen(phone(), server, league.slug)
    screen.table("A").click()
    screen.type_score({"A": 10, "B": 4})
    night.draw(2, "AB")
    expect(screen.page.locator(".night-step").first).to_contain_text("Game 2 of 4")

    cut_off(screen)
    screen.finish("Save on this device")
    saved = screen.page.get_by_role("region", name="Saved on this device")
    expect(saved).to_contain_text("game 1A 10, B 4")
    server.start()
    expect(saved).to_have_count(0)
    assert night.game(1, "A")["score"] == {"a": 10, "b": 4}


def test_a_card_after_a_ruling_is_put_before_the_organizer(server, phone):
    league = server.league("AB")
    night = league.night()
    night.draw(1, "AB")
    screen = NightScreen(phone(), server, league.slug)
    screen.table("A").click()
    screen.type_score({"A": 10, "B": 6})
    screen.finish("Save as the final score")

    night.beats(1, "B", "A", 10, 6)
    expect(screen.needs_you).to_contain_text("It would make B the winner.")
    screen.press("Make it 10–6 to B")
    screen.finish("Make the change")
    screen.shows({"A": 6, "B": 10}, "Final, by you")
    expect(screen.needs_you).to_have_count(0)
