import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from e2e.night.screen import NightScreen


def test_the_clock_is_backdated_paused_lengthened_and_ended(server, phone, accessible):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    screen = NightScreen(phone(), server, league.slug)

    screen.press("We began earlier")
    screen.sheet.get_by_label("Minutes ago").fill("10")
    screen.finish("Start from then")
    screen.clock_reads(r"14:\d\d")

    screen.press("Pause")
    expect(screen.step).to_contain_text("Paused")
    server.clock.advance(minutes=7)
    screen.press("Resume the clock", "Add time")
    accessible(screen.page)
    screen.finish("+5 min")
    screen.clock_reads(r"19:\d\d")

    screen.press("Add time")
    screen.pick("For", "Table 2: C vs. D")
    screen.finish("+2 min")
    first, second = (datetime.fromisoformat(game["deadline"]) for game in night.round(1)["games"])
    assert second - first == timedelta(minutes=2)

    night.card(1, "A", "B").taps("a2 b1").send()
    night.card(1, "C", "D").taps("a1 b1").send()
    screen.press("End now")
    screen.asks("Game 1: end it now?", saying="To undo it, add time.")
    screen.finish("End now")
    screen.shows({"A": 2, "B": 1}, "Time up")
    screen.shows({"C": 1, "D": 1}, "Tie-break hand")

    screen.table("A").click()
    screen.finish("Accept 2–1 as it stands")
    expect(screen.step).to_contain_text("1 of 2 tables finished")
    screen.press("Add time", "+10 min")
    screen.asks("This would change", saying="A vs. B (game 1, table 1) would no longer be final at 2–1 to A.")
    screen.press("Cancel")
    assert night.game(1, "A")["status"] == "final"
    screen.press("+10 min")
    screen.finish("Make the change")
    screen.shows({"A": 2, "B": 1}, "Playing")


def test_a_table_that_goes_quiet_shows_its_age_and_a_finished_one_how_it_ended(server, phone):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    night.card(1, "A", "B").taps("a1").send()
    server.clock.advance(minutes=12)
    screen = NightScreen(phone(), server, league.slug)
    expect(screen.table("A").locator(".silent")).to_have_text("Heard 12 min ago")
    expect(screen.table("C")).to_contain_text("No score yet")

    night.clock(1, "start")
    tied = night.card(1, "C", "D").taps("a1 b1")
    server.clock.advance(minutes=28)
    tied.taps("a2").send()
    screen.shows({"C": 3, "D": 1}, "Final, tie-break")


def test_every_clock_that_still_decides_a_game_can_be_worked(server, phone, accessible):
    league = server.league()
    night = league.night()
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    night.beats(1, "A", "B")
    night.card(1, "C", "D").taps("a4 b1").send()
    server.clock.advance(minutes=20)
    night.draw(2, "AC", "BD")
    night.clock(2, "start")
    screen = NightScreen(phone(), server, league.slug)
    earlier = screen.page.get_by_role("region", name="Game 1’s clock")
    expect(earlier.get_by_role("timer")).to_have_text(re.compile(r"^4:\d\d$"))

    for label in ("Pause", "Resume", "Add time"):
        earlier.get_by_role("button", name=label).click()
    screen.pick("For", "Table 2: C vs. D")
    screen.finish("+5 min")
    server.clock.advance(minutes=6)
    screen.page.reload()
    expect(earlier.get_by_role("timer")).to_have_text(["Time", re.compile(r"^3:\d\d$")])
    expect(earlier.get_by_role("listitem")).to_contain_text("Table 2")
    accessible(screen.page)

    earlier.get_by_role("button", name="End now").click()
    screen.asks("Game 1: end it now?")
    screen.finish("End now")
    expect(earlier.get_by_role("button")).to_have_text(["Add time"])
    assert night.game(1, "C")["status"] == "time_up"
    screen.clock_reads(r"18:\d\d")


def test_a_jump_of_the_servers_clock_is_told_and_repaired(server, phone):
    league = server.league("AB")
    night = league.night()
    night.draw(1, "AB")
    night.clock(1, "start")
    server.clock.advance(minutes=10)
    night.card(1, "A", "B").taps("a2").send()
    server.clock.advance(hours=-1)
    screen = NightScreen(phone(), server, league.slug)
    expect(screen.needs_you).to_contain_text("jumped back 60 minutes")
    screen.clock_reads(r"74:\d\d")
    screen.needs_you.get_by_role("button", name="Put").click()
    screen.clock_reads(r"14:\d\d")
    expect(screen.needs_you).to_have_count(0)
