"""The organizer is pouring beer: Upcard runs the night, and rings."""

from e2e.night.screen import NightScreen, cut_off

COUNT_BEEPS = """{
    window.beeps = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) { beeps += 1; start.apply(this, at); };
}"""


def listening(page):
    page.add_init_script(COUNT_BEEPS)
    page.clock.install()
    return page


def has_beeped(page, times):
    page.wait_for_function(f"() => beeps === {times}")


def test_time_rings_online_and_off(server, phone):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    screen = NightScreen(listening(phone()), server, league.slug)
    screen.press("Start the clock")
    screen.clock_reads(r"24:5[0-8]")
    night.clock(1, "end")
    has_beeped(screen.page, 3)

    cut_off(screen)
    screen.press("Game 2", "Start the timer")
    screen.clock_reads(r"24:5[0-8]")
    screen.page.clock.fast_forward("25:00")
    has_beeped(screen.page, 6)
