"""The organizer is pouring beer: Upcard runs the night, and rings."""

from playwright.sync_api import expect

from e2e.clock import fit_clock, lives_through
from e2e.night.screen import NightScreen, cut_off

COUNT_BEEPS = """{
    window.beeps = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) { beeps += 1; start.apply(this, at); };
}"""


def listening(page):
    page.add_init_script(COUNT_BEEPS)
    return fit_clock(page)


def has_beeped(page, times):
    page.wait_for_function(f"() => beeps === {times}")


def test_upcard_runs_the_night_says_what_is_next_and_rings_when_needed(server, phone, accessible):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    screen = NightScreen(listening(phone()), server, league.slug)
    screen.press("Start the clock", "Let Upcard run the night")
    expect(screen.step).to_contain_text("Game 2 is drawn when every table has finished, or at time.")
    accessible(screen.page)

    night.card(1, "A", "B").taps("a1 a2").send()
    night.card(1, "A", "B").taps("b1 a2").send()
    expect(screen.needs_you).to_be_visible()
    has_beeped(screen.page, 1)

    league.rule(night.game(1, "A"), 10, 4)
    night.beats(1, "C", "D")
    expect(screen.step).to_contain_text("Game 2 of 4 · Break")
    screen.clock_reads(r"4:\d\d")
    screen.press("Hold")
    expect(screen.step.get_by_role("button", name="Let Upcard run the night")).to_be_visible()
    server.clock.advance(minutes=6)
    assert night.round(2)["clock"] is None
    has_beeped(screen.page, 1)

    night.clock(2, "start")
    screen.press("Let Upcard run the night")
    expect(screen.step).to_contain_text("Upcard is running the night.")
    night.check_in("A")
    for game in night.round(2)["games"]:
        league.rule(game, 10, 5)
    expect(screen.needs_you).to_contain_text("Upcard has stopped running the night. A draw needs")
    has_beeped(screen.page, 2)


def test_time_rings_online_and_off(server, phone):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    screen = NightScreen(listening(phone()), server, league.slug)
    screen.press("Start the clock")
    screen.clock_reads(r"24:(?!59)\d\d")
    night.clock(1, "end")
    has_beeped(screen.page, 3)

    cut_off(screen)
    screen.press("Game 2", "Start the timer")
    screen.clock_reads(r"24:(?!59)\d\d")
    lives_through(screen.page, minutes=25)
    has_beeped(screen.page, 6)
