from playwright.sync_api import expect

from e2e.night.screen import NightScreen


def test_closing_names_what_is_missing_then_asks_for_cards(server, phone, accessible):
    league = server.league("ABCDEFG", games_per_night=1, weekly_prize="A growler")
    night = league.night()
    night.draw(1, "AB", "CD", "EF")
    night.clock(1, "start")
    night.beats(1, "A", "B", 10, 5)
    night.card(1, "E", "F").taps("a4 b1").send()
    server.clock.advance(minutes=31)
    screen = NightScreen(phone(), server, league.slug)

    screen.press("Close the night")
    expect(screen.sheet.locator(".game-row").first).to_contain_text("Table 2 Waiting No score yet")
    expect(screen.sheet).to_contain_text("G was here for game 1")
    accessible(screen.page)
    screen.press("Had the bye")
    expect(screen.sheet).not_to_contain_text("G was here")
    screen.press("Accept 1 score at time")
    expect(screen.sheet.locator(".game-row")).to_have_count(1)
    screen.sheet.locator(".game-row").click()
    screen.type_score({"C": 10, "D": 5})
    screen.press("Save as the final score")

    expect(screen.sheet).to_contain_text("A and C are tied for the prize")
    for cards in ({"A": "King", "C": "King"}, {"A": "9", "C": "Ace"}):
        for team, card in cards.items():
            screen.sheet.get_by_role("combobox", name=team, exact=True).select_option(label=card)
        screen.press("Record these cards")
        expect(screen.sheet.get_by_role("list", name="Cards drawn").last).to_contain_text(cards["A"][0])
    expect(screen.sheet).to_contain_text("C will win the night.")
    assert night.read()["status"] == "open"
    screen.finish("Close the night")

    winner = screen.page.get_by_role("region", name="Week 1 winner")
    expect(winner.get_by_role("heading")).to_have_text("C")
    expect(winner).to_contain_text(night.read()["winner"]["reason"])
    expect(winner).to_contain_text("A growler")
    assert night.read()["winner"]["decided_by"] == "card_draw"
    screen.shows({"E": 4, "F": 1}, "Final, on time")
    rows = screen.page.get_by_role("table", name="The night’s standings").locator("tbody tr")
    expect(rows.get_by_role("rowheader")).to_contain_text(list("CAEG"))
    expect(rows.first.locator(".number")).to_have_text(["1–0", "10", "+5"])
    with screen.page.expect_download() as download:
        screen.page.get_by_role("link", name="Winners as CSV").click()
    assert b",C,C One & C Two,1,0,10,5,5,card_draw," in download.value.path().read_bytes()
    accessible(screen.page)

    # The cards were mistyped: it was A that had the ace.
    screen.press("Take back these cards")
    screen.finish("Take them back")
    screen.pick("A", "Ace")
    screen.pick("C", "9")
    screen.press("Record these cards")
    expect(winner.get_by_role("heading")).to_have_text("A")


def test_closing_asks_about_a_game_that_no_table_has_been_heard_from(server, phone):
    league = server.league(games_per_night=2)
    night = league.night()
    night.beats(1, "A", "B", 10, 2)
    night.beats(1, "C", "D", 10, 7)
    night.clock(2, "start")
    screen = NightScreen(phone(), server, league.slug)

    screen.press("Close the night")
    expect(screen.sheet.get_by_role("region", name="Check before closing")).to_contain_text("Game 2")
    expect(screen.sheet).to_contain_text("A will win the night.")
    expect(screen.sheet.get_by_role("button", name="Close the night anyway")).to_be_visible()

    night.beats(2, "C", "A")
    night.beats(2, "B", "D")
    expect(screen.sheet).to_contain_text("C will win the night.")
    screen.finish("Close the night")
    assert night.read()["winner"]["team"] == league.ids["C"]


def test_a_screen_that_is_behind_does_not_close_on_a_winner_it_has_not_shown(server, phone):
    league = server.league("AB", games_per_night=1)
    game = league.night().beats(1, "A", "B")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Close the night")
    expect(screen.sheet).to_contain_text("A will win the night.")

    def corrected_meanwhile(route):
        league.rule(game, 5, 10)
        route.continue_()

    screen.page.route("**/closing", corrected_meanwhile, times=1)
    screen.press("Close the night")
    expect(screen.sheet.get_by_role("alert")).to_contain_text("Something has just changed.")
    expect(screen.sheet).to_contain_text("B will win the night.")
    assert league.night().read()["status"] == "open"


def test_a_night_cut_short_is_settled_by_the_apps_cards_and_reopened(server, phone):
    league = server.league()
    night = league.night()
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    screen = NightScreen(phone(), server, league.slug)

    screen.press("End the night early")
    expect(screen.sheet).to_contain_text("The night ends after 1 game.")
    screen.press("Let Upcard draw")
    screen.finish("Close the night")
    week = night.read()
    assert (week["status"], week["card_draws"][0]["by_app"]) == ("closed", True)
    winner = screen.page.get_by_role("region", name="Week 1 winner")
    expect(winner.get_by_role("heading")).to_have_text(league.name(week["winner"]["team"]))

    screen.press("Reopen")
    screen.asks("Reopen the night?")
    screen.finish("Reopen")
    expect(screen.step.get_by_role("button", name="Draw game 2")).to_be_visible()


def test_an_unseated_team_is_given_the_game_that_it_played(server, phone):
    league = server.league()
    night = league.night()
    night.draw(1, "AB")
    screen = NightScreen(phone(), server, league.slug)
    screen.needs_you.get_by_role("listitem").filter(has_text="D was here").get_by_text(
        "Enter their score"
    ).click()
    screen.type_score({"D": 10, "C": 13})
    screen.press("Save the game")
    screen.asks("Is that score right?", saying="can’t reach 13–10")
    screen.press("Correct it")
    screen.type_score({"C": 3})
    screen.finish("Save the game")
    screen.shows({"D": 10, "C": 3}, "Final, by you")
    expect(screen.needs_you).to_have_count(0)

    screen.table("D").click()
    screen.press("Remove this result")
    screen.asks("This would change", saying="The leader of week 1 would be nobody yet, instead of D.")
    screen.finish("Make the change")
    screen.shows({"D": "–", "C": "–"}, "Waiting")


def test_tonight_says_who_is_owed_a_pint_and_which_night_was_left_open(server, phone):
    league = server.league("AB", games_per_night=1)
    league.night(1).beats(1, "A", "B")
    league.night(1).close()
    league.night(2).beats(1, "B", "A")
    server.clock.advance(days=15)
    page = NightScreen(phone(), server, league.slug).page

    expect(page.get_by_role("heading", level=1)).to_have_text("Week 3")
    expect(page.get_by_role("region", name="Owed tonight")).to_contain_text("A One")
    left_open = page.get_by_role("status").filter(has_text="Not closed yet")
    expect(left_open.get_by_role("link")).to_have_text(["Week 2"])

    league.night(2).close()
    league.night(3).beats(1, "A", "B")
    league.night(3).close()
    expect(page.get_by_role("region", name="Week 3 winner")).to_be_visible()
    page.get_by_role("link", name="Week 4").click()
    owed = page.get_by_role("region", name="Owed tonight")
    expect(owed.get_by_role("link")).to_have_text("And 3 older prizes")
    expect(owed.get_by_role("checkbox")).to_have_count(6)
