from playwright.sync_api import expect

from tests.support.seasons import calendar, records


def test_nights_are_moved_skipped_canceled_and_restored_and_next_season_begins(league, organizer, accessible):
    page = organizer(league, "calendar")

    def change(night, button):
        page.get_by_role("button", name=f"Change {night}").click()
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("dialog")).to_be_hidden()

    page.get_by_role("button", name="Change Week 1").click()
    page.get_by_label("Move it to").fill("2027-01-20")
    page.get_by_role("button", name="Move the night").click()
    expect(page.get_by_role("alert")).to_contain_text("January 20 is after week 2")
    accessible(page)
    page.get_by_label("Move it to").fill("2027-01-12")
    page.get_by_label("Starts at").fill("19:30")
    page.get_by_role("button", name="Move the night").click()
    expect(page.get_by_role("listitem").filter(has_text="Week 1").first).to_contain_text("Jan 12, 7:30 PM")
    change("Week 3", "Skip this date")
    change("Week 1", "Cancel the night")
    change("Week 2", "Cancel the night")
    change("Week 1", "Restore the night")

    expect(page.get_by_role("listitem").filter(has_text="Week 2").first).to_contain_text(
        "Mon, Jan 18 canceled"
    )
    assert calendar(league) == [
        ("2027-01-12", "open"),
        ("2027-01-18", "cancelled"),
        ("2027-02-01", "open"),
        ("2027-02-08", "open"),
    ]

    page.get_by_role("link", name="Start next season").click()
    page.get_by_label("In the Barn").uncheck()
    accessible(page)
    page.get_by_role("button", name="Start the season").click()

    expect(page.get_by_role("banner")).to_contain_text("Test League, season 2")
    following = league.api.get(f"/api/v1/leagues/{league.api.get(league.path)['next']}")
    assert following["first_night"] == "2027-02-15"
    assert [team["name"] for team in following["teams"]] == ["Bower Hour", "Trump Tight", "Zoë's 🃏"]


def test_a_week_is_typed_from_paper_with_the_keyboard_alone(league, organizer, accessible):
    league.add_team("Euchred Again")
    page = organizer(league, "season")
    page.get_by_role("link", name="Enter week 1 from paper").click()

    page.get_by_label("Game 1, table 1, first team", exact=True).focus()
    round_one = "B Tab 1 0 Enter I Tab 5 Enter T Tab 7 Enter Z Tab 1 1 Enter E Tab"
    unfinished_round_two = "B Tab 1 0 Enter Z Tab 8 Enter E Tab 1 0 Enter I"
    for key in f"{round_one} {unfinished_round_two}".split():
        page.keyboard.press(key)
    page.reload()
    page.get_by_role("button", name="Check and close").click()
    expect(page.get_by_text("Game 2, table 2: Give both teams’ points.")).to_be_visible()
    accessible(page)
    page.get_by_label("Game 2, table 2, second team’s points").fill("22")
    page.get_by_role("button", name="Check and close the week").click()
    expect(page.get_by_role("dialog", name="Is that score right?")).to_contain_text("Game 2, ")
    page.get_by_role("button", name="Correct it").click()
    page.get_by_label("Game 2, table 2, second team’s points").fill("2")
    page.get_by_role("button", name="Check and close").click()
    expect(page.get_by_role("dialog")).to_contain_text("Trump Tight missed game 2")
    page.get_by_role("button", name="Save and close").click()

    expect(page.get_by_role("region", name="Week 1 winner")).to_contain_text("Bower Hour")
    assert records(league) == {
        "Bower Hour": (2, 0),
        "Euchred Again": (2, 0),
        "Zoë's 🃏": (1, 1),
        "Trump Tight": (0, 2),
        "In the Barn": (0, 2),
    }
    page.get_by_role("link", name="Season", exact=True).click()
    page.get_by_role("button", name="By week").click()
    expect(page.get_by_role("row", name="Bower Hour")).to_contain_text("2–0 won")
    page.get_by_role("link", name="Wk 3").scroll_into_view_if_needed()
    expect(page.get_by_role("link", name="Wk 1")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("columnheader", name="Team")).to_be_in_viewport(ratio=1)
    accessible(page)
