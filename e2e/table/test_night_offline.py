"""A whole night with no network, on a phone that was last online a week ago."""

import pytest

from e2e.conftest import PHONE

pytestmark = pytest.mark.needs_a_browser


def test_four_games_survive_reloads_and_a_restart_then_arrive_with_no_tap(
    pub, browser_type, browser_type_launch_args, tmp_path
):
    def start_browser():
        return browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args, **PHONE)

    pub.found("ABCDE")
    with start_browser() as browser:
        phone = pub.seat("A", page=browser.pages[0])
        phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        phone.goes_offline()
        pub.night.beats(1, "B", "C")
        pub.time_passes(days=7)
        week_two = pub.league.night(2)

        phone.reloads()
        phone.says("Week 2")
        phone.presses("B")
        phone.taps("A4 B1")
        phone.reloads()
        phone.taps("A4 A2")
        phone.presses("Next game", "We drew the joker", "Next game", "C", "Start clock")
        phone.taps("C2 A1")
        pub.time_passes(minutes=10)

    with start_browser() as browser:
        phone.restarts_in(browser.pages[0], pub.server.clock.shift)
        phone.shows(1, 2)
        phone.says("14:")
        pub.time_passes(minutes=17)
        phone.presses("Confirm 1–2", "Next game", "D", "Type the final score")
        phone.types(10, 8)
        phone.state_is("Saved on this phone 4 games wait")

        phone.wifi.become("works")
        phone.has_sent()

    week = week_two.read()
    rows = [(row["name"], row["wins"], row["losses"], row["points_for"]) for row in week["standings"]]
    assert rows[:4] == [("A", 3, 1, 21), ("C", 1, 0, 2), ("D", 0, 1, 8), ("B", 0, 1, 1)]
    assert week_two.game(3, "A")["ended_by"] == "time"
    assert "unsure_time" not in week_two.notices()
