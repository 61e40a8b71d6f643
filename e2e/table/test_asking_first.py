"""A slip that would count is asked about first, or can be taken back."""

import pytest
from playwright.sync_api import expect


def typed(phone):
    return [field.input_value() for field in phone.page.locator(".typed-score input").all()]


@pytest.mark.needs_a_browser
def test_an_unlikely_score_is_asked_about_and_what_was_typed_outlasts_the_question_and_the_wifi(drawn):
    phone = drawn.seat("A")
    phone.presses("Type the final score")
    phone.types(19, 7)
    phone.asks("A game to 10 can’t reach 19–7")
    phone.presses("Change it")
    phone.goes_offline()
    phone.page.evaluate("""async () => {
        const here = document.querySelector("script[type=module]").src;
        const { live } = await import(new URL("phone/position.js", here));
        while (!live.value.unreachable.value) await new Promise((later) => setTimeout(later, 20));
    }""")
    assert (typed(phone), drawn.result()) == (["19", "7"], ("waiting", 0, 0))

    phone.comes_online()
    phone.types(19, 7)
    phone.presses("Yes, save it")
    phone.says("A win")
    phone.has_sent()
    assert (drawn.result(), drawn.night.notices()) == (("final", 19, 7), ["unlikely_score"])


def test_next_weeks_game_or_joker_is_asked_about_and_can_be_taken_back(pub):
    next_week = pub.league.night(2)
    phone = pub.seat("A")
    phone.presses("Game 1", "Go to week 2", "We drew the joker")
    phone.asks("That night isn’t today", "Week 2 is on")
    phone.presses("Cancel", "B", "We’re playing it now")
    phone.taps("A1")
    phone.has_sent()
    assert len(next_week.round(1)["games"]) == 1

    phone.presses("More", "Wrong opponent", "There was no such game", "Take it back")
    phone.says("Who are you playing?")
    phone.has_sent()
    phone.says("Week 1")
    assert (next_week.round(1)["games"], next_week.notices()) == ([], [])


def test_a_refused_second_joker_is_no_win_and_can_be_taken_back(pub):
    pub.found("ABC")
    phone = pub.seat("A")
    phone.presses("We drew the joker", "Next game", "We drew the joker")
    phone.state_is("Needs a look")
    phone.presses("Game 2", "Game 2 of 4 The bye Not counted yet")
    phone.presses("We didn’t draw the joker", "There was no bye", "Next game")
    phone.says("Who are you playing?")
    phone.has_sent()
    assert (pub.night.round(2)["bye"], pub.night.notices()) == (None, [])


def test_correcting_a_hand_before_a_typed_score_offers_to_change_that_too(drawn):
    phone = drawn.seat("A")
    phone.taps("A2 A1")
    phone.presses("More", "Type the final score")
    phone.types(8, 7)
    phone.presses("Hands", "2 A +1", "Remove it", "Keep 8–7", "1 A +2", "B +2 Euchred them")
    phone.asks("The score was set to 8–7 after this hand")
    phone.presses("Make it 6–9", "Close")
    phone.says("B win")
    phone.has_sent()
    assert drawn.result() == ("final", 6, 9)


@pytest.mark.needs_a_browser
def test_a_quick_game_in_play_is_not_dropped_by_one_tap(pub):
    phone = pub.phone()
    phone.page.goto(f"{phone.url}/quick")
    phone.taps("We4")
    phone.presses("More", "Start a new game")
    phone.asks("This one stands at 4–0")
    phone.presses("Keep playing")
    phone.shows(4, 0)
    phone.presses("More", "Start a new game")
    phone.page.locator(".question").get_by_role("button", name="Start a new game").click()
    phone.shows(0, 0)
    expect(phone.page.locator(".question")).to_have_count(0)
