"""A hand counts by when it was entered at the table, whatever the phone's clock and the network do."""

import math
from datetime import UTC, datetime, timedelta

import pytest


@pytest.fixture
def started(drawn):
    drawn.night.clock(1, "start")
    return drawn


@pytest.mark.needs_a_browser
def test_the_clock_is_right_after_a_locked_phone_and_rings_at_five_minutes_and_at_time(started):
    phone = started.seat("A")
    phone.page.evaluate(
        "() => { window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern.length) }"
    )
    phone.taps("A1")
    phone.goes_offline()

    phone.is_locked_for(minutes=20)
    phone.has("[role=timer]", "4:")
    phone.page.wait_for_function("() => buzzes.length === 1")
    phone.is_locked_for(minutes=5)
    phone.says("Enter the hand you just finished")
    phone.page.wait_for_function("() => buzzes.join() === '1,5'")
    # A silenced iPhone has only this.
    frame = "(clock) => ['position', 'borderTopWidth'].map((key) => getComputedStyle(clock, '::after')[key])"
    assert phone.page.get_by_role("timer").evaluate(frame) == ["fixed", "6px"]


# As Safari's does.
WAKE_LOCK_AFTER_A_TAP = """
    window.locks = [];
    addEventListener("click", () => { window.tapped = true }, true);
    navigator.wakeLock.request = async () => {
        if (!window.tapped) throw new DOMException("Not before a tap.", "NotAllowedError");
        locks.push({released: false, release() { this.released = true }});
        return locks.at(-1);
    };
"""


@pytest.mark.needs_a_browser
def test_the_screen_is_kept_awake_from_the_first_tap_until_the_game_is_over(drawn):
    phone = drawn.phone()
    phone.page.add_init_script(WAKE_LOCK_AFTER_A_TAP)
    phone.scans(drawn.league.issue_pass("A")).taps("A4 A1")
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [False]

    phone.page.evaluate("locks[0].release()")
    phone.taps("A1")
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [True, False]
    phone.taps("A4")
    phone.page.wait_for_function("() => locks.every((lock) => lock.released)")


def test_a_paused_clock_shows_the_time_that_was_added_for_this_table(started):
    phone = started.seat("A")
    started.night.clock(1, "add", minutes=10, game=started.game()["id"])
    started.night.clock(1, "pause")
    phone.says("Paused")
    minutes, seconds = divmod(math.ceil(started.night.round(1)["clock"]["seconds_left"]), 60)
    phone.says(f"{minutes + 10}:{seconds:02}")


def test_the_last_hand_can_tie_the_game_and_one_more_decides_it(started):
    phone = started.seat("A")
    phone.taps("A1")
    started.time_passes(minutes=25)
    phone.taps("B1")
    phone.says("Tied: one more hand")
    started.time_passes(minutes=4)
    phone.taps("B2")
    phone.says("by the tie-break hand")
    phone.presses("Confirm 1–3")
    phone.says("Next game")
    phone.has_sent()
    assert (started.result(), started.game()["ended_by"]) == (("final", 1, 3), "tiebreak")


def test_a_hand_sent_long_after_time_counts_and_one_entered_too_late_does_not(started):
    phone = started.seat("A")
    phone.goes_offline()
    started.time_passes(minutes=20)
    phone.taps("A1")
    started.time_passes(minutes=8)
    phone.says("A win, if that’s every hand")
    phone.taps("B4")
    phone.says("1 hand came after time and doesn’t count")
    phone.presses("Confirm 1–0")
    phone.says("Game over, on time")

    started.time_passes(hours=1)
    phone.comes_online()
    phone.has_sent()
    assert started.result() == ("final", 1, 0)
    assert [line["counted"] for line in started.game()["lines"]] == [True, False]
    assert started.night.notices() == ["late_hands"]


def play_either_side_of_time(pub, phone, meddle=lambda: None):
    """A scores twice in time. B's hand is three minutes late."""
    phone.goes_offline()
    phone.taps("A1")
    pub.time_passes(minutes=10)
    meddle()
    pub.time_passes(minutes=12)
    phone.taps("A1")
    pub.time_passes(minutes=6)
    phone.taps("B4")
    phone.comes_online()
    phone.says("1 hand came after time")
    phone.has_sent()
    assert pub.result() == ("time_up", 2, 0)
    assert "unsure_time" not in pub.night.notices()


@pytest.mark.parametrize(
    ("minutes", "zone"),
    [pytest.param(10, "America/Detroit", marks=pytest.mark.matrix), (-180, "America/Los_Angeles")],
)
@pytest.mark.needs_a_browser
def test_a_wrong_clock_or_time_zone_changes_nothing(started, minutes, zone):
    phone = started.seat("A", clock_out=timedelta(minutes=minutes), timezone_id=zone)
    play_either_side_of_time(started, phone)


@pytest.mark.parametrize("minutes", [10, -10])
def test_a_clock_changed_in_mid_game_changes_nothing(started, minutes):
    phone = started.seat("A")
    play_either_side_of_time(started, phone, lambda: phone.has_its_clock_changed(minutes=minutes))


@pytest.mark.needs_a_browser
def test_the_end_of_daylight_saving_in_mid_game_changes_nothing(pub):
    # Detroit's clocks go back from 02:00 to 01:00 a quarter of an hour from now.
    pub.server.clock.set(datetime(2027, 11, 7, 5, 45, tzinfo=UTC))
    pub.found(first_night="2027-11-06")
    pub.night.draw(1, "AB", "CD")
    pub.night.clock(1, "start")
    play_either_side_of_time(pub, pub.seat("A"))


def test_a_person_decides_when_the_clock_was_changed_offline_across_a_restart(started):
    phone = started.seat("A", plain_http=True)
    phone.taps("A1")
    phone.goes_offline()
    phone.reopens()
    phone.taps("B2")
    phone.has_its_clock_changed(minutes=40)
    phone.reopens()
    phone.shows(1, 2)

    phone.comes_online()
    phone.has_sent()
    (notice,) = started.night.read()["needs_attention"]
    assert (notice["kind"], notice["blocks_close"]) == ("unsure_time", True)


@pytest.mark.parametrize(
    "action", [{"action": "pause"}, {"action": "add", "minutes": 10}], ids=["pause", "add"]
)
def test_hands_past_the_old_deadline_count_once_the_table_learns_of_more_time(started, action):
    phone = started.seat("A")
    phone.taps("A1")
    phone.goes_offline()
    started.night.clock(1, **action)

    started.time_passes(minutes=25)
    phone.taps("A1")
    phone.says("Game over, on time")
    phone.presses("Time was added?")
    started.time_passes(minutes=3)
    phone.taps("B4 B1")
    phone.says("If time was added, it’s 2–5")

    phone.comes_online()
    phone.shows(2, 5)
    phone.has_sent()
    assert started.result() == ("playing", 2, 5)
