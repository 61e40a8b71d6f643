"""A whole short season on the organizer's phone, from a messy sign-up file to a champion."""

import csv

from playwright.sync_api import expect

from tests.support.signups import MESSY_FORM

JACKS, THREE_ONE, MISDEALS, SINGLES = "Jack Attack", "3-1", "Misdeals", "Ida Wolfe & Ben Sato"


def press(page, name):
    page.get_by_role("button", name=name).click()


def type_result(page, winner, loser):
    page.get_by_role("button").filter(has_text=winner).filter(has_text=loser).click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label(winner, exact=True).fill("10")
    sheet.get_by_label(loser, exact=True).fill("6")
    press(sheet, "Save as the final score")
    expect(sheet).to_be_hidden()


def test_from_a_messy_file_to_a_champion(server, teams_screen, accessible):
    league = server.league("", regular_weeks=1, games_per_night=2)
    page = teams_screen(league)

    page.get_by_role("link", name="Import a list").click()
    file = {"name": "signups.csv", "mimeType": "text/csv", "buffer": MESSY_FORM.encode("cp1252")}
    page.get_by_label("Choose a file").set_input_files(file)
    skipped = page.get_by_role("region", name="2 rows skipped")
    expect(skipped.locator("strong")).to_have_text(
        ["The same two players signed up on row 4.", "It names no player."]
    )
    expect(page.get_by_role("region", name="3 new teams")).to_contain_text("Chloé Dubé & Raj Mehta")
    accessible(page)

    press(page, "Row 11")
    page.get_by_role("dialog").get_by_label("Team name").fill(MISDEALS)
    press(page, "Correct the row")
    press(page, "Add 3 teams and 3 singles")

    page.get_by_role("checkbox", name="Ida Wolfe").check()
    page.get_by_role("checkbox", name="Ben Sato").check()
    accessible(page)
    press(page, "Pair these two")
    expect(page.get_by_role("region", name="The odd one out")).to_contain_text("Cy Young")

    page.get_by_role("link", name=JACKS).click()
    press(page.get_by_role("region", name="Tom Brandt"), "Substitute")
    expect(page.get_by_role("radio", name="Cy Young")).to_be_checked()
    press(page, "Save the substitute")
    expect(page.get_by_text("Cy Young stands in for week 1")).to_be_visible()

    league.ids = {team["name"]: team["id"] for team in server.api.get(f"{league.path}/teams")["teams"]}
    assert list(league.ids) == [JACKS, THREE_ONE, MISDEALS, SINGLES]
    night = league.night(1)
    night.beats(1, JACKS, THREE_ONE, against=8)
    night.beats(1, MISDEALS, SINGLES, against=4)
    night.beats(2, JACKS, MISDEALS, against=3)
    night.beats(2, THREE_ONE, SINGLES, against=5)

    page.get_by_role("link", name="Night", exact=True).click()
    press(page, "Close the night")
    press(page.get_by_role("dialog"), "Close the night")
    expect(page).to_have_url(f"{server.url}/organizer/{league.slug}/week/1")
    expect(page.get_by_role("region", name="Week 1 winner")).to_contain_text("Nia Okafor & Cy Young")
    winners = server.api.call("GET", f"{league.path}/weekly-winners.csv").content.decode("utf-8-sig")
    (week_one,) = csv.DictReader(winners.splitlines())
    assert (week_one["team"], week_one["players"]) == (JACKS, "Nia Okafor & Cy Young")

    server.clock.advance(days=7)
    page.goto(f"{server.url}/organizer/{league.slug}/playoffs")
    expect(page.get_by_role("checkbox", name=SINGLES, exact=True)).to_be_checked()
    press(page, "Seed the playoffs")
    page.get_by_role("link", name="Go to playoff night").click()
    type_result(page, SINGLES, JACKS)
    type_result(page, THREE_ONE, MISDEALS)
    type_result(page, SINGLES, THREE_ONE)

    page.goto(f"{server.url}/organizer/{league.slug}/playoffs")
    expect(page.get_by_role("region", name="Season winner")).to_contain_text(JACKS)
    expect(page.get_by_role("region", name="Playoff champion")).to_contain_text(SINGLES)
