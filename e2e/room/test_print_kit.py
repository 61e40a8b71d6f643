import re

import pytest
from playwright.sync_api import expect

from tests.support.signing_in import signed_in

TEAMS = [f"The Right Honourable Left Bowers of Kalamazoo {number}" for number in range(7)]
# Every optional row and sentence, so that the rule sheet is at its longest.
HOUSE_RULES = {
    "loner_euchred_points": 4,
    "shutout_euchre_points": 4,
    "lone_defender_points": 4,
    "renege_against_loner_points": 4,
    "target": 11,
    "games_per_night": 1,
}


@pytest.fixture
def league(server):
    return server.league(TEAMS, name="The Monday Night Euchre League of the Old Brewery", **HOUSE_RULES)


@pytest.fixture
def page(server, laptop):
    return signed_in(laptop(), server)


def sheets(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_each_piece_fills_its_sheets_and_no_more_on_letter_and_a4(server, league, page, accessible):
    league.night().beats(1, *TEAMS[:2], 11)
    league.night().close(accept_absences=True)
    page.goto(f"{server.url}/print/{league.slug}")
    expect(page.locator(".pieces a")).to_have_count(5)
    accessible(page)

    for piece, count, words in [
        ("Team passes", 2, "Room pass"),
        ("Table tents", 3, "Table 3"),
        ("Rule sheet", 1, "The first team to 11 points wins."),
        ("Scorecards", 1, "First to 11, or the leader after 25 minutes."),
        ("Winners for the bar", 1, f"{TEAMS[0]} Two"),
    ]:
        page.get_by_role("navigation").get_by_role("link", name=piece).click()
        expect(page.locator(".papers")).to_contain_text(words)
        assert (sheets(page, "Letter"), sheets(page, "A4")) == (count, count), piece
        accessible(page)


def test_a_printed_code_is_that_teams_pass(server, league, page):
    page.goto(f"{server.url}/print/{league.slug}/passes")
    card = page.locator(".team-pass", has=page.get_by_role("heading", name=TEAMS[3]))
    expect(card.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_text("Phones can’t open these codes")).to_be_visible()

    stranger = server.api.holding(None)
    token = stranger.post("/api/v1/passes/redeem", {"code": card.locator(".qr-code").inner_text()})["token"]
    assert stranger.holding(token).get("/api/v1/pass")["team"] == league.ids[TEAMS[3]]


def test_paper_follows_each_week_in_who_gets_a_pass_and_what_was_won(server, page):
    league = server.league("ABCD", games_per_night=1, weekly_prize="A six-pack", player_prize="A pint")
    for week in (1, 2):
        league.night(week).beats(1, "A", "B")
        league.night(week).close(accept_absences=True)
        league.api.ok("PATCH", league.path, {"rules": {"weekly_prize": "A ham", "player_prize": "A hat"}})
    for team, week in (("C", 3), ("D", 4)):
        league.api.put(f"{league.path}/teams/{league.ids[team]}/withdrawal", {"week": week})

    page.goto(f"{server.url}/print/{league.slug}/passes")
    expect(page.locator(".team-pass h2")).to_have_text(["A", "B", "D", "Room pass"])
    page.get_by_role("link", name="Winners for the bar").click()
    expect(page.locator("td small")).to_have_text(["A six-pack", "A pint", "A ham", "A hat"])


def test_a_paper_scorecard_holds_the_longest_game_and_the_whole_name(server, page):
    name = "The Monday Night Euchre League of the Old Brewery, with the Friends of the Public Library"
    league = server.league("AB", name=name, target=15)
    page.goto(f"{server.url}/print/{league.slug}/scorecards")
    scorecard = page.locator(".scorecard").first
    hands = [*map(str, range(1, 16)), "Hand", *map(str, range(16, 30))]
    expect(scorecard.locator("thead th")).to_have_text(["Hand", *hands, "Final"])
    assert scorecard.locator("h2").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert sheets(page, "Letter") == 1


def test_a_stranger_is_asked_to_sign_in_for_passes(server, league, laptop):
    page = laptop()
    page.goto(f"{server.url}/print/{league.slug}/tents")
    expect(page.get_by_text("Sign in to print passes")).to_be_visible()
    expect(page.locator(".qr")).to_have_count(0)
