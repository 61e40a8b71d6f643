from playwright.sync_api import expect

from e2e.night.screen import slow_wifi
from tests.support.seasons import play, winner


def test_a_pint_is_checked_off_on_the_following_night(league, organizer, accessible):
    play(league, 1)
    page = organizer(league, "week/2")

    owed = page.get_by_role("region", name="Owed tonight")
    with page.expect_response(lambda sent: sent.request.method == "DELETE"), slow_wifi(page, "**/handover"):
        owed.get_by_role("checkbox", name="Bo A pint").check()
        owed.get_by_role("checkbox", name="Bo A pint").uncheck()
    owed.get_by_label("Ann").click()
    expect(page.get_by_role("checkbox", name="Ann A pint · for week 1 · handed over")).to_be_checked()

    page.get_by_role("link", name="Season", exact=True).click()
    page.get_by_role("link", name="Prizes").click()
    expect(page.get_by_text("2 prizes still to hand over")).to_be_visible()
    accessible(page)


def test_two_complaints_lead_to_a_warning_and_a_disqualification_that_is_lifted(
    league, organizer, accessible
):
    night = play(league, 1)
    table = league.api.holding(league.issue_pass("In the Barn")["token"])
    table.post(f"{league.path}/complaints", {"about": league.ids["Bower Hour"], "text": "<b>Tapping</b>"})
    page = organizer(league, "conduct")
    expect(page.get_by_text("<b>Tapping</b>")).to_be_visible()

    page.get_by_role("button", name="Note a complaint").click()
    page.get_by_label("Team").select_option(label="Bower Hour")
    page.get_by_label("What happened?").fill("Winking")
    page.get_by_role("button", name="Note it").click()
    expect(page.get_by_text("There have been 2 complaints about Bower Hour")).to_be_visible()
    accessible(page)

    page.get_by_role("link", name="Night", exact=True).click()
    page.get_by_role("button", name="I’ve warned them").click()
    expect(page.get_by_text("There have been 2 complaints")).to_be_hidden()
    page.go_back()

    page.get_by_role("button", name="Disqualify…").click()
    page.get_by_label("Night", exact=True).select_option(label="Week 1")
    page.get_by_role("button", name="Disqualify", exact=True).click()
    expect(page.get_by_text("The winner of week 1 would be In the Barn")).to_be_visible()
    page.get_by_role("button", name="Make the change").click()
    expect(page.get_by_text("Disqualified for week 1")).to_be_visible()
    assert winner(night) == "In the Barn"

    page.get_by_role("button", name="Lift").click()
    page.get_by_role("button", name="Make the change").click()
    expect(page.get_by_text("Disqualified for week 1")).to_be_hidden()
    assert winner(night) == "Bower Hour"


def test_the_message_is_copied_on_plain_http_and_the_workbook_downloads(league, organizer, accessible):
    play(league, 1)
    page = organizer(league, "exports")

    page.get_by_role("button", name="Copy the message").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="The whole season").click()

    assert download.value.suggested_filename == f"{league.slug}.xlsx"
    assert page.evaluate("() => navigator.clipboard") is None
    page.goto("about:blank")
    page.set_content("<textarea></textarea>")
    page.locator("textarea").press("ControlOrMeta+v")
    assert "🏆 Winner: Bower Hour (Ann & Bo)\n" in page.locator("textarea").input_value()
