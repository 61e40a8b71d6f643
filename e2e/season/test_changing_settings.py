from playwright.sync_api import expect

from e2e.night.screen import slow_wifi
from tests.support.seasons import play, winner


def test_a_rule_changed_in_mid_season_asks_about_played_weeks_and_is_logged(league, organizer, accessible):
    night = league.night(1)
    night.beats(1, "Bower Hour", "In the Barn", 12, 7)
    night.beats(1, "Trump Tight", "Zoë's 🃏", 10, 2)
    night.close()
    page = organizer(league, "settings")

    page.get_by_label("League name").fill("Tuesday Euchre")
    page.get_by_label("They don’t").check()
    accessible(page)
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_text("No game, winner or seed would change.")).to_be_visible()
    page.get_by_label("Yes, every week").check()
    expect(
        page.get_by_text("The winner of week 1 would be Trump Tight, instead of Bower Hour.")
    ).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="Change the rules").click()

    expect(page.get_by_role("banner")).to_contain_text("Tuesday Euchre")
    assert winner(night) == "Trump Tight"

    league.api.ok("PATCH", league.path, {"rules": {"cap_points_at_target": False}, "apply_to_weeks": []})
    page.get_by_role("button", name="Week 1").click()
    expect(page.get_by_role("dialog", name="This would change")).to_contain_text("would be Bower Hour")
    page.get_by_role("button", name="Make the change").click()
    expect(page.get_by_text("Some weeks keep the rules")).to_be_hidden()
    assert winner(night) == "Bower Hour"
    page.get_by_role("link", name="More", exact=True).click()
    page.get_by_role("link", name="Activity").click()
    expect(page.get_by_text("Applied the new rules to week 1, already played.")).to_have_count(2)
    accessible(page)


def test_results_are_deleted_only_after_a_warning(league, organizer):
    play(league, 1)
    play(league, 2)
    page = organizer(league, "settings")

    with slow_wifi(page, f"leagues/{league.slug}*"):
        page.get_by_label("League name").fill("Tuesdays")
        page.get_by_role("button", name="Save changes").click()
        page.get_by_label("Weeks", exact=True).fill("1")
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_text("Week 2 would be deleted for good, with its 4 games.")).to_be_visible()
    expect(page.get_by_role("button", name="Change the rules")).to_be_disabled()
    page.get_by_label("Delete those results for good").check()
    page.get_by_role("button", name="Change the rules").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert len(league.api.get(league.path)["weeks"]) == 2

    page.get_by_role("button", name="Delete this league").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        "4 teams, 1 finished night and every score go for good"
    )
    expect(page.get_by_role("button", name="Delete the league")).to_be_disabled()
    page.get_by_label("Type “delete” to go on").fill("delete")
    page.get_by_role("button", name="Delete the league").click()

    page.wait_for_url(lambda url: league.slug not in url)
    league.api.refused(404, "GET", league.path)
