import re

from playwright.sync_api import expect

from e2e.night.screen import NightScreen


def test_scores_arrive_where_a_tunnel_holds_the_stream_back(server, phone):
    league = server.league()
    league.night().draw(1, "AB", "CD")
    page, held = phone(), []
    page.route("**/events?*", lambda route: held.append(route))
    screen = NightScreen(page, server, league.slug)
    screen.shows({"A": "–", "B": "–"}, "Waiting")
    league.night().card(1, "A", "B").taps("a2").send()
    screen.shows({"A": 2, "B": 0}, "Playing")
    held[0].abort()


def test_a_server_restored_to_an_earlier_revision_is_believed(server, phone):
    league = server.league()
    league.night().draw(1, "AB", "CD")
    screen = NightScreen(phone(), server, league.slug)
    screen.shows({"A": "–", "B": "–"}, "Waiting")
    screen.page.evaluate(
        """(key) => {
            const week = JSON.parse(localStorage[key]);
            Object.assign(week.rounds[0].games[0], {status: "playing", score: {a: 9, b: 9}});
            localStorage[key] = JSON.stringify({...week, revision: week.revision + 50});
        }""",
        f"upcard.week.{league.slug}.1",
    )
    screen.page.reload()
    screen.shows({"A": "–", "B": "–"}, "Waiting")


def test_a_lapsed_sign_in_brings_back_the_gate(server, phone):
    league = server.league()
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Check in teams")
    screen.page.context.clear_cookies()
    screen.press("Check in 4 teams")
    expect(screen.page.locator(".gate")).to_be_visible()
    assert not league.night().read()["checked_in"]


def test_long_names_at_double_text_size_never_widen_the_page(server, phone):
    long, longer = "The Extraordinarily Long-Winded Loners", "W" * 40
    league = server.league([long, longer, "C", "D", "E"])
    night = league.night()
    night.draw(1, (long, longer), "CD", bye="E")
    night.clock(1, "start")
    night.card(1, long, longer).taps("a1 a2").send()
    night.card(1, long, longer).taps("b1 a2").send()
    screen = NightScreen(phone(), server, league.slug)
    expect(screen.needs_you.get_by_role("button", name=re.compile("is right"))).to_have_count(2)
    screen.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 360

    screen.table(long).click()
    expect(screen.sheet.get_by_role("button", name=re.compile("is right"))).to_have_count(2)
    assert screen.sheet.evaluate("(sheet) => sheet.scrollWidth - sheet.clientWidth") == 0
