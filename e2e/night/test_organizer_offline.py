"""The Wi-Fi dies for the organizer too."""

from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from e2e.clock import fit_clock, lives_through
from e2e.night.screen import NightScreen, cut_off, seats
from tests.support.league import ZONE
from tests.support.server import eventually

# A service worker would keep them, as the first test shows, along with a few hundred files more.
LOAD_THE_OTHER_TABS = """async () => {
    const here = document.querySelector("script[type=module]").src;
    for (const screen of ["season/season.js", "roster/teams.js"]) await import(new URL(screen, here));
}"""


def time_passes(server, page, **time):
    server.clock.advance(**time)
    lives_through(page, **time)


def until_kept(page):
    """The service worker keeps the table first, and the organizer's page after all that it needs."""
    eventually(lambda: page.evaluate("caches.match('/organizer', {ignoreVary: true}).then(Boolean)"))


def test_the_night_goes_on_with_no_server_and_is_sent_later(server, phone, accessible):
    league = server.league("ABCDE")
    night = league.night()
    night.draw(1, "AB", "CD", bye="E")
    night.beats(1, "A", "B", 10, 6)
    screen = NightScreen(fit_clock(phone(service_workers="allow")), server, league.slug)
    page = screen.page
    screen.shows({"A": 10, "B": 6}, "Final")
    until_kept(page)

    server.stop()
    time_passes(server, screen.page, minutes=9)
    page.reload()
    expect(page.get_by_text("Last heard 9 min ago")).to_be_visible()
    screen.shows({"A": 10, "B": 6}, "Final")
    expect(page.get_by_text("Take 2 pairs and the joker from the deck.")).to_be_visible()

    screen.table("C").click()
    screen.type_score({"C": 7, "D": 5})
    screen.finish("Save on this device")
    screen.press("Game 2")
    screen.press("Start the timer", "Enter the bye")
    screen.pick("Who drew the joker?", "A")
    screen.finish("Save on this device")
    screen.press("Enter a final score")
    screen.pick("Team", "E")
    screen.pick("Opponent", "C")
    screen.type_score({"E": 10, "C": 2})
    screen.finish("Save on this device")
    saved = page.get_by_role("region", name="Saved on this device")
    saved.get_by_role("listitem").filter(has_text="E 10, C 2").get_by_role("button", name="Delete").click()
    screen.finish("Delete")
    screen.press("Enter a final score")
    screen.pick("Team", "E")
    screen.pick("Opponent", "B")
    screen.type_score({"E": 19, "B": 2})
    screen.press("Save on this device")
    screen.asks("Is that score right?")
    screen.finish("Keep it")
    saved.get_by_role("listitem").filter(has_text="E 19, B 2").get_by_role("button", name="Correct").click()
    screen.type_score({"E": 10})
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
    assert seats(night, 2) == ({"B vs. E"}, "A")
    wins = {row["name"]: row["wins"] for row in night.read()["standings"]}
    assert wins == {"A": 2, "B": 0, "C": 1, "D": 0, "E": 2}

    screen.press("Make it the room’s clock")
    expect(screen.step.get_by_role("button", name="Pause")).to_be_visible()
    screen.clock_reads(r"1[234]:\d\d")


def test_a_device_last_online_a_week_ago_opens_on_tonight(server, phone):
    league = server.league()
    screen = NightScreen(fit_clock(phone()), server, f"{league.slug}/season")
    expect(screen.page.get_by_text("Nothing played yet")).to_be_visible()
    screen.page.get_by_role("link", name="Night", exact=True).click()
    expect(screen.step).to_be_visible()

    cut_off(screen)
    time_passes(server, screen.page, days=7)
    expect(screen.page.get_by_role("heading", name="Week 2")).to_be_visible()
    screen.press("Enter a final score")
    screen.pick("Team", "A")
    screen.pick("Opponent", "D")
    screen.type_score({"A": 4, "D": 11})
    screen.finish("Save on this device")
    screen.page.get_by_role("link", name="Season", exact=True).click()
    expect(screen.page.get_by_text("Nothing played yet")).to_be_visible()
    expect(screen.page.get_by_text("This is as of")).to_be_visible()

    server.start()
    expect(screen.page.get_by_role("row", name="D 1–0")).to_be_visible()
    expect(screen.page.get_by_text("This is as of")).to_be_hidden()
    screen.page.get_by_role("link", name="Night", exact=True).click()
    screen.shows({"A": 4, "D": 11}, "Final")
    assert seats(league.night(2), 1) == ({"A vs. D"}, None)


def test_a_rematch_goes_under_its_own_game_and_no_team_is_offered_twice(server, phone):
    league = server.league("ABCDEF")
    night = league.night()
    night.draw(1, "AB", "CD", "EF")
    night.clock(1, "start")
    night.beats(1, "A", "B", 10, 6)
    screen = NightScreen(phone(), server, league.slug)
    screen.shows({"A": 10, "B": 6}, "Final")
    cut_off(screen)

    screen.press("Pause")
    expect(screen.tables).to_contain_text("This device’s timer · Paused")
    expect(screen.tables).to_contain_text("The room’s clock runs on at the tables.")
    screen.press("Enter a final score")
    screen.asks("Game 1: a final score", saying="Too few teams are without a game")
    screen.finish("Close")

    tab = screen.page.get_by_role("button", name="Game 2", exact=True)
    expect(tab).to_have_count(1)
    tab.click()
    screen.press("Enter a final score")
    screen.pick("Team", "B")
    screen.pick("Opponent", "A")
    screen.type_score({"B": 10, "A": 3})
    screen.finish("Save on this device")
    screen.press("Enter a final score")
    offered = screen.sheet.get_by_role("combobox", name="Team").get_by_role("option")
    expect(offered).to_have_text(["Choose a team…", "C", "D", "E", "F"])

    screen.pick("Team", "C")
    screen.pick("Opponent", "E")
    screen.type_score({"C": 10, "E": 8})
    server.start()
    screen.finish("Save the game")
    expect(screen.page.get_by_role("region", name="Saved on this device")).to_have_count(0)
    scores = [night.game(round_, team)["score"] for round_, team in ((1, "A"), (2, "B"), (2, "C"))]
    assert scores == [{"a": 10, "b": 6}, {"a": 10, "b": 3}, {"a": 10, "b": 8}]


def test_between_nights_season_and_teams_show_what_they_last_knew_but_no_contacts(server, phone):
    league = server.league("AB", games_per_night=1)
    player = league.api.get(league.path)["teams"][0]["players"][0]
    league.api.ok("PATCH", f"{league.path}/players/{player['id']}", {"contact": "ann@example.org"})
    league.night().beats(1, "B", "A")
    league.night().close()
    screen = NightScreen(fit_clock(phone()), server, f"{league.slug}/teams")
    page = screen.page
    expect(page.get_by_text("A One & A Two")).to_be_visible()
    with page.expect_response("**/standings"):
        screen.visit(f"{league.slug}/week/1")
    page.evaluate(LOAD_THE_OTHER_TABS)
    heard = server.clock().astimezone(ZoneInfo(ZONE))

    server.stop()
    time_passes(server, page, days=3)
    for tab, shown in (
        ("Season", page.get_by_role("row", name="B 1–0")),
        ("Teams", page.get_by_text("A One & A Two")),
    ):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(shown).to_be_visible()
        expect(page.get_by_text(f"This is as of {heard:%b} {heard.day},")).to_be_visible()
    assert "ann@example.org" not in page.evaluate("JSON.stringify(localStorage)")
