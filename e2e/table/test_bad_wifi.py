"""Wi-Fi that is connected, and no use."""

import pytest

# Holds every retry of a card, so that the test sees how long it would have waited, and decides when it goes.
HOLD_RETRIES = """() => {
    const realTimeout = setTimeout;
    window.retries = [];
    window.setTimeout = (run, wait, ...rest) => {
        const caller = new Error().stack.split("\\n")[2];
        return caller.includes("at attempt ") ? -retries.push({run, wait}) : realTimeout(run, wait, ...rest);
    };
}"""


@pytest.mark.parametrize("mode", ["dead", "hangs", "login page", "loses answers"])
def test_tapping_never_waits_and_each_hand_arrives_once(drawn, mode):
    phone = drawn.seat("A")
    phone.taps("A1")
    phone.has_sent()
    phone.goes_offline(mode)

    phone.taps("B2 A4")
    phone.shows(5, 2)
    phone.has_tried_to_send()
    phone.state_is("Saved on this phone 1 game waits")

    phone.comes_online()
    phone.has_sent()
    assert (drawn.result(), len(drawn.game()["lines"])) == (("playing", 5, 2), 3)


@pytest.mark.needs_a_browser
def test_an_answer_without_stored_does_not_mean_sent(drawn):
    phone = drawn.seat("A")
    phone.page.evaluate(HOLD_RETRIES)
    phone.page.route("**/scorecards/*", lambda route: route.fulfill(json={"welcome": "to the Wi-Fi"}))
    phone.taps("A1")
    phone.page.wait_for_function("() => retries.length > 0")
    phone.state_is("Saved on this phone")


@pytest.mark.needs_a_browser
def test_retries_back_off_and_go_at_once_when_the_page_comes_back(drawn):
    phone = drawn.seat("A").is_ready()
    phone.page.evaluate(HOLD_RETRIES)
    phone.page.route("**/scorecards/*", lambda route: route.abort())
    phone.taps("A1")
    for tries in range(1, 8):
        phone.page.wait_for_function(f"() => retries.length === {tries}")
        if tries < 7:
            phone.page.evaluate("retries.at(-1).run()")
    waits = phone.page.evaluate("retries.map(({wait}) => wait / 1000)")
    assert all(
        0.75 * most <= wait <= most for wait, most in zip(waits, [1, 2, 4, 8, 16, 30, 30], strict=True)
    )

    phone.page.unroute("**/scorecards/*")
    phone.is_locked_for(seconds=0)
    phone.has_sent()
    assert drawn.result() == ("playing", 1, 0)
