"""The Wi-Fi dies for the organizer too."""

from datetime import timedelta

from playwright.sync_api import expect

from e2e.night.screen import NightScreen, seats


def time_passes(server, page, **time):
    server.clock.advance(**time)
    page.clock.fast_forward(timedelta(**time) // timedelta(milliseconds=1))


def test_the_night_goes_on_with_no_server_and_is_sent_later(server, phone, accessible):
    league = server.league("ABCDE")
    night = league.night()
    night.draw(1, "AB", "CD", bye="E")
    night.beats(1, "A", "B", 10, 6)
    screen = NightScreen(phone(service_workers="allow"), server, league.slug)
    page = screen.page
    screen.shows({"A": 10, "B": 6}, "Final")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")

    server.stop()
    time_passes(server, screen.page, minutes=9)
    page.reload()
    expect(page.get_by_text("Last heard 9 min ago")).to_be_visible()
    screen.shows({"A": 10, "B": 6}, "Final")
    expect(page.get_by_text("Take 2 pairs and the joker from the deck.")).to_be_visible()

    screen.table("C").click()
    screen.type_score({"C": 7, "D": 5})
    screen.finish("Save on this device")
    page.get_by_role("group", name="The game being played").get_by_role("button", name="Game 2").click()
    screen.press("Start the timer", "Enter the bye")
    screen.pick("Who drew the joker?", "A")
    screen.finish("Save on this device")
    screen.press("Enter a final score")
    screen.pick("Team", "E")
    screen.pick("Opponent", "C")
    screen.type_score({"E": 10, "C": 2})
    screen.finish("Save on this device")
    saved = page.get_by_role("region", name="Saved on this device")
    saved.get_by_role("listitem").filter(has_text="E 10, C 2").get_by_role("button", name="Correct").click()
    screen.pick("Opponent", "B")
    screen.finish("Save on this device")

    time_passes(server, screen.page, minutes=10)
    page.reload()
    screen.clock_reads(r"1[34]:\d\d")
    expect(saved.get_by_role("listitem")).to_have_count(3)
    for result in ("C 7, D 5", "A had the bye", "E 10, B 2"):
        expect(saved).to_contain_text(result)
    expect(page.get_by_text("Had a bye: E and A.")).to_be_visible()
    accessible(page)

    server.start()
    expect(saved).to_have_count(0)
    screen.shows({"E": 10, "B": 2}, "Final")
    assert seats(night, 2) == ({"B v E"}, "A")
    wins = {row["name"]: row["wins"] for row in night.read()["standings"]}
    assert wins == {"A": 2, "B": 0, "C": 1, "D": 0, "E": 2}

    screen.press("Make it the room’s clock")
    expect(screen.step.get_by_role("button", name="Pause")).to_be_visible()
    screen.clock_reads(r"1[234]:\d\d")


def test_a_device_last_online_a_week_ago_opens_on_tonight(server, phone):
    league = server.league()
    screen = NightScreen(phone(), server, f"{league.slug}/season")
    expect(screen.page.get_by_text("Nothing played yet")).to_be_visible()
    screen.page.get_by_role("link", name="Night", exact=True).click()
    expect(screen.step).to_be_visible()

    server.stop()
    expect(screen.page.get_by_text("No connection")).to_be_visible()
    time_passes(server, screen.page, days=8)
    expect(screen.page.get_by_role("heading", name="Week 2")).to_be_visible()
    screen.press("Enter a final score")
    screen.pick("Team", "A")
    screen.pick("Opponent", "D")
    screen.type_score({"A": 4, "D": 11})
    screen.finish("Save on this device")
    screen.page.get_by_role("link", name="Season", exact=True).click()
    expect(screen.page.get_by_role("button", name="Try again")).to_be_visible()

    server.start()
    expect(screen.page.get_by_role("button", name="Try again")).to_be_hidden()
    screen.page.get_by_role("link", name="Night", exact=True).click()
    screen.shows({"A": 4, "D": 11}, "Final")
    assert seats(league.night(2), 1) == ({"A v D"}, None)
