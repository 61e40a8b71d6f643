import pytest
from playwright.sync_api import expect


@pytest.mark.needs_a_browser
def test_a_scanned_pass_goes_straight_to_the_game_and_a_hand_is_one_tap(drawn):
    phone = drawn.seat("B")
    phone.says("Game 1 of 4")
    assert "pass" not in phone.page.url

    phone.taps("B1 Ae B2 A4")
    phone.shows(3, 6)
    expect(phone.page.locator("[aria-live].last")).to_contain_text("Hand 4: A +4, alone, took 5")
    expect(phone.page.locator("[aria-live].last")).to_contain_text("B 3, A 6")
    phone.has_sent()
    assert [(line["maker"], line["result"]) for line in drawn.game()["lines"]] == [
        ("b", "made"),
        ("b", "euchred"),
        ("b", "march"),
        ("a", "march"),
    ]


def test_with_real_cards_and_any_tables_pass_the_first_hand_is_the_third_tap(pub):
    phone = pub.phone().scans(pub.league.issue_pass())
    phone.presses("C", "A")
    phone.taps("C1")
    phone.has_sent()
    assert pub.result("C") == ("playing", 1, 0)

    phone.reloads()
    phone.shows(1, 0)


@pytest.mark.needs_a_browser
def test_a_double_tap_makes_one_hand_and_presses_nothing_that_appears_beneath_it(drawn):
    phone = drawn.seat("A")
    phone.taps("A4 A4")
    phone.page.evaluate("phone.doubleTapGuard = true")
    tap_twice = "(key) => { key.click(); key.click() }"

    phone.button("A +1").click(trial=True)
    phone.button("A +1").evaluate(tap_twice)
    phone.shows(9, 0)
    phone.button("A +1").click(trial=True)
    phone.button("A +1").evaluate("(key) => { key.click(); document.querySelector('.foot button').click() }")
    phone.says("A win")
    phone.has_sent()
    assert (len(drawn.game()["lines"]), drawn.game()["struck"]) == (4, [])


def test_game_over_can_be_undone_and_any_hand_changed_or_removed(drawn):
    phone = drawn.seat("A")
    phone.taps("A4 B1 A4 A2")
    phone.says("Game over")
    phone.has_sent()
    assert drawn.result() == ("final", 10, 1)
    first_times = [line["at"] for line in drawn.game()["lines"]]

    phone.presses("Undo")
    phone.shows(8, 1)
    phone.taps("B2")
    phone.presses("Hands", "1 A +4", "B +2 Euchred them", "2 B +1", "Remove it", "Close")
    phone.shows(4, 4)
    phone.has_sent()
    game = drawn.game()
    assert [line["at"] for line in game["lines"]] == [first_times[0], *first_times[2:]]
    assert (game["status"], len(game["struck"])) == ("playing", 3)


def test_house_rules_are_under_more_and_the_deal_passes_even_on_a_misdeal(pub):
    pub.found(shutout_euchre_points=4, lone_defender_points=3, renege_against_loner_points=4)
    pub.night.draw(1, "AB", "CD")
    phone = pub.seat("A")
    phone.presses("Dealer", "B Two", "A One")
    phone.says("B Two deals")

    phone.presses("More", "Misdeal")
    phone.says("A One deals")
    phone.presses("More", "A +4 Defended, took 5")
    phone.says("B One deals")
    phone.presses("More", "B +3 Defended alone")
    phone.says("A Two deals")
    phone.presses("More", "B +2 They reneged")
    phone.says("B Two deals")
    phone.presses("More", "A +4 They reneged on our loner")
    phone.shows(8, 5)
    phone.has_sent()
    assert pub.result() == ("playing", 8, 5)


def test_a_table_that_used_paper_types_just_the_final_score(drawn):
    phone = drawn.seat("B")
    phone.presses("Type the final score")
    phone.types(7, 7)
    phone.says("A game never ends tied")
    phone.types("x", 7)
    phone.says("from 0 to 99")
    phone.types(6, 8)
    phone.says("A win")
    phone.has_sent()
    assert drawn.result("B") == ("final", 6, 8)


@pytest.mark.needs_a_browser
def test_a_quick_game_needs_no_pass_and_sends_nothing(pub):
    phone = pub.phone()
    writes = []
    phone.page.on("request", lambda request: request.method == "PUT" and writes.append(request.url))
    phone.page.goto(f"{phone.url}/quick")
    phone.taps("We4 They1 We4")
    phone.reloads()
    phone.shows(8, 1)
    phone.taps("We2")
    phone.says("We win")
    phone.presses("New game")
    phone.shows(0, 0)
    phone.presses("More")
    expect(phone.page.get_by_role("link", name="How to play")).to_have_attribute("href", "/guide")
    assert writes == []
