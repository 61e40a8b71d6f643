import re

import pytest
from playwright.sync_api import expect

TEAMS = {
    "Bower Hour": ["Ann", "Bo"],
    "In the Barn": ["Jo", "Kit"],
    "<i>Aces</i>": ["Al", "Cy"],
    "The Right Honourable Left Bowers of Kalamazoo": ["Zoë", "Max"],
}
BOWERS, BARN, ACES, KALAMAZOO = TEAMS
PAGES = ["", "/weeks/1", "/season", "/teams", "/winners", "/playoffs", "/statistics"]
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
NOTE_WHAT_IS_DRAWN = """window.drawn = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...all) {
    drawn.push(all[0]);
    fillText.apply(this, all);
  };"""
CUT_OFF = """[...document.querySelectorAll(".tabs, .bracket-seat > .grow")]
  .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent)"""


@pytest.fixture
def league(server):
    """Two weeks of one game. The first is closed; in the second only Bower Hour and Aces have come."""
    league = server.league(TEAMS, regular_weeks=2, games_per_night=1)
    league.night(1).card(1, BOWERS, BARN).taps("b4 b1 a4 a4 a1 a2").send()
    league.night(1).beats(1, ACES, KALAMAZOO, 10, 3)
    league.night(1).close()
    league.night(2).check_in([BOWERS, ACES])
    league.night(2).draw(1, (BOWERS, ACES))
    return league


@pytest.fixture
def page(phone):
    return phone()


@pytest.fixture
def visit(server, league, page):
    def go(address=""):
        page.goto(f"{server.url}/l/{league.slug}{address}")
        expect(page.get_by_text("Live", exact=True)).to_be_visible()
        expect(page.locator(".loading")).to_have_count(0)

    return go


def finish_the_season(league):
    league.night(2).beats(1, ACES, BOWERS, 10, 7)
    league.night(2).close()


def tab(page, name):
    page.get_by_role("navigation", name="League").get_by_role("link", name=name).press("Enter")


def row(page, team):
    return page.locator(".standings tbody tr").filter(has=page.get_by_role("link", name=team))


def test_tonight_is_live_and_a_past_week_names_its_winner(league, page, visit):
    visit()
    league.night(2).card(1, BOWERS, ACES).taps("a2 b1").send()
    expect(page.locator(".game-side")).to_have_text(["Bower Hour 2", "<i>Aces</i> 1"])
    expect(page.locator(".announcer")).to_have_text("Table 1: Bower Hour 2, <i>Aces</i> 1.")

    page.get_by_role("link", name="Week 1").click()
    winner = page.get_by_role("region", name="Week 1 winner")
    expect(winner).to_contain_text("Tied with <i>Aces</i> on 1 win; won on points, 11 to 10.")
    expect(page.locator("main")).to_be_focused()


def test_a_team_page_has_its_next_table_record_opponents_and_hands(league, page, visit):
    visit("/teams")
    page.get_by_role("link", name=BOWERS).click()

    expect(page.get_by_role("region", name="Next table")).to_contain_text("Table 1, against <i>Aces</i>")
    expect(page.locator(".figures dd")).to_have_text(["1st", "1–0", "11", "+6"])
    expect(page.locator(".opponents li")).to_have_text(["In the Barn 1–0"])
    expect(page.locator(".hand-figures li")).to_have_text(["0–4", "0–5", "4–5", "8–5", "9–5", "11–5"])
    expect(page.locator(".hand-figures b")).to_have_text(["4", "5", "4", "8", "9", "11"])
    expect(page.locator(".tabs [aria-current]")).to_have_text("Teams")

    league.night(2).card(1, BOWERS, ACES).taps("a2").send()
    expect(page.locator(".team-game").first.locator(".hand-figures li")).to_have_text(["2–0"])

    visit(f"/teams/{league.ids[BARN]}")
    expect(page.get_by_role("region", name="Next table")).to_contain_text("No table yet")


def test_the_season_has_a_column_a_week_with_missed_nights_and_reasons(league, page, visit):
    visit("/season")
    finish_the_season(league)

    expect(row(page, ACES).locator(".standings-extra")).to_have_text(["1–0", "1–0, won the week"])
    expect(row(page, BARN).locator(".standings-extra")).to_have_text(["0–1", "0–1*, 1 missed"])
    expect(row(page, BARN)).to_contain_text("ahead on points, 5 to 3")
    page.get_by_text("The race in figures").click()
    race = page.get_by_role("group", name="The race in figures")
    expect(race.locator("td")).to_have_text(["+1", "+2", "+1", "0", "−1", "−2", "−1", "−2"])
    page.get_by_label("Follow a team").select_option(label=KALAMAZOO)
    expect(page.locator(".chart-key li")).to_have_text([ACES, BOWERS, BARN, KALAMAZOO])


def test_the_season_winner_and_the_champion_are_shown_apart_and_one_has_the_prize(league, page, visit):
    finish_the_season(league)
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    league.night(3).beats(1, BOWERS, ACES, 10, 6)
    visit("/season")

    winner, champion = (
        page.get_by_role("region", name=name) for name in ("Season winner", "Playoff champion")
    )
    expect(winner.get_by_role("link")).to_have_text(ACES)
    expect(winner).to_contain_text("$100")
    expect(champion.get_by_role("link")).to_have_text(BOWERS)
    expect(champion).not_to_contain_text("$100")
    tab(page, "Playoffs")
    expect(page.locator(".bracket-seat.won")).to_contain_text(BOWERS)

    visit(f"/teams/{league.ids[BOWERS]}")
    expect(page.locator(".team-game").first).to_contain_text("Final Won")
    visit(f"/teams/{league.ids[BARN]}")
    expect(page.get_by_role("region", name="Next table")).to_contain_text("No more games to play")


def test_a_disqualified_team_is_only_not_eligible_and_the_prize_passes_down(league, page, visit):
    finish_the_season(league)
    league.api.post(f"{league.path}/disqualifications", {"team": league.ids[ACES], "season": True})
    visit("/season")

    expect(row(page, ACES)).to_contain_text("not eligible")
    expect(page.get_by_role("region", name="Season winner").get_by_role("link")).to_have_text(BOWERS)
    expect(page.locator("body")).not_to_contain_text(re.compile("disqualif|complain", re.IGNORECASE))


def test_a_weeks_winners_are_those_who_played_it(league, page, visit):
    ann, bo = (player["id"] for player in league.api.get(league.path)["teams"][0]["players"])
    league.api.put(f"{league.night(1).path}/substitutes/{ann}", {"name": "Sam"})
    league.api.post(f"{league.path}/players/{bo}/replacement", {"week": 3, "name": "Lee"})
    visit("/weeks/1")
    expect(page.get_by_role("region", name="Week 1 winner")).to_contain_text("Sam & Bo")
    page.get_by_role("region", name="Week 1 winner").get_by_role("link").click()
    expect(page.locator("main")).to_contain_text(re.compile("Ann & Bo.*won the week, played by Sam & Bo"))
    expect(page.locator("main")).not_to_contain_text("Lee")


def test_a_canceled_night_says_so(league, page, visit):
    league.api.post(f"{league.night(2).path}/cancel", {"force": True})
    visit("/weeks/2")
    expect(page.get_by_text("This night is canceled")).to_be_visible()
    tab(page, "Season")
    expect(row(page, BARN).locator(".standings-extra")).to_have_text(["0–1", "off"])


def test_statistics_leave_typed_scores_out_and_say_so(page, visit):
    visit("/statistics")

    expect(page.get_by_text("typed in, wholly or in part, is left out (1 game so far)")).to_be_visible()
    expect(page.locator(".statistics tbody th")).to_have_text([BOWERS, BARN])
    expect(page.locator(".statistics tbody tr").first.locator("td")).to_have_text(
        ["4 of 4", "0", "1", "2", "5", "1"]
    )
    expect(page.locator(".award").last).to_have_text(
        re.compile("Never say die.*Bower Hour.*Won from 5 behind")
    )


def test_the_winners_page_leads_to_the_spreadsheet_and_the_calendar(league, page, visit):
    visit("/winners")
    expect(page.locator(".winners h3")).to_have_text([BOWERS])
    expect(page.locator(".winners")).to_contain_text("Ann & Bo")

    def behind(link):
        return league.api.call("GET", page.get_by_role("link", name=link).get_attribute("href")).content

    assert b"Bower Hour" in behind("Download as a spreadsheet")
    assert behind("Get a copy of the calendar").startswith(b"BEGIN:VCALENDAR")


def test_a_hosted_league_offers_its_calendar_to_subscribe_to(server, league, page):
    def through_a_host(route):
        address = route.request.url.replace("https://pub.test", server.url)
        route.abort() if "/events" in address else route.fulfill(response=route.fetch(url=address))

    page.route("https://pub.test/**", through_a_host)
    page.goto(f"https://pub.test/l/{league.slug}")
    expect(page.get_by_role("link", name="Subscribe to the calendar")).to_have_attribute(
        "href", f"webcal://pub.test{league.path}/calendar.ics"
    )
    page.unroute_all(behavior="ignoreErrors")


def test_the_results_picture_has_the_winner_and_every_team(league, page, visit):
    page.add_init_script(NOTE_WHAT_IS_DRAWN)
    visit()
    expect(page.get_by_role("button", name="Share results")).to_have_count(0)
    page.get_by_role("link", name="Week 1").click()
    page.get_by_role("button", name="Share results").click()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the picture").click()

    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    drawn = " | ".join(page.evaluate("drawn"))
    assert "WEEK 1 WINNER | Bower Hour | Ann & Bo | Tied with" in drawn
    assert f"1 | {BOWERS} | 1–0 | 11 | +6 | 2 | {ACES} | 1–0 | 10 | +7 | 3 | {BARN}" in drawn
    assert f"4 | {KALAMAZOO} | 0–1 | 3 | −7" in drawn


def test_every_page_is_accessible_and_fits_a_phone_with_text_doubled(league, page, visit, accessible):
    finish_the_season(league)
    league.api.post(f"{league.path}/playoffs")
    for address in [*PAGES, f"/teams/{league.ids[KALAMAZOO]}", f"/teams/{league.ids[BOWERS]}"]:
        visit(address)
        if not address.endswith(f"/{league.ids[BOWERS]}"):  # the same screen as the one before
            accessible(page)
        assert page.evaluate(CUT_OFF) == [], address
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(SIDEWAYS) == 0, address


def test_a_new_league_and_a_wrong_address_each_say_what_they_are(server, page, accessible):
    page.goto(f"{server.url}/l/{server.league('').slug}")
    for name, words in [
        ("Season", "The season hasn’t started"),
        ("Teams", "No teams yet"),
        ("Winners", "No winners yet"),
        ("Playoffs", "No bracket yet"),
        ("Stats", "No hands to count yet"),
        ("Tonight", "No cards dealt yet"),
    ]:
        tab(page, name)
        expect(page.get_by_text(words)).to_be_visible()
    page.goto(f"{page.url}/weeks/99")
    expect(page.get_by_text("This league has no such week")).to_be_visible()
    page.goto(f"{server.url}/l/nobody-here")
    expect(page.get_by_text("No league at this address")).to_be_visible()
    accessible(page)
