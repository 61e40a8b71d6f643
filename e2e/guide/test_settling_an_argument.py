from playwright.sync_api import expect


def tap(place, *names):
    for name in names:
        place.get_by_role("button", name=name, exact=True).tap()


def test_the_referee_says_who_takes_the_trick_and_why(server, phone, accessible):
    page = phone()
    page.goto(f"{server.url}/guide/referee")
    verdict = page.get_by_role("status")

    tap(page, "hearts", "king of diamonds", "ace of clubs")
    expect(verdict).to_contain_text("The king of diamonds takes it.")
    expect(verdict).to_contain_text("Nobody trumped, and it is the highest diamond, the suit led.")
    deck_top = page.get_by_role("group", name="Cards played").bounding_box()["y"]

    tap(page, "jack of diamonds", "ace of hearts")
    expect(verdict).to_contain_text("The jack of diamonds takes it.")
    expect(verdict).to_contain_text("The jack of diamonds is a heart this hand")
    expect(page.get_by_role("button", name="9 of spades")).to_be_disabled()
    assert page.get_by_role("group", name="Cards played").bounding_box()["y"] == deck_top
    accessible(page)

    tap(page, "clubs")
    expect(verdict).to_contain_text("The ace of clubs takes it.")
    tap(page, "New trick")
    expect(verdict).to_contain_text("What was led?")


def test_the_referee_judges_a_renege_from_the_players_other_cards(server, phone, accessible):
    page = phone()
    page.goto(f"{server.url}/guide/referee")
    tap(page, "hearts", "ace of diamonds", "10 of diamonds", "9 of clubs", "Was it a renege?")
    sheet = page.get_by_role("dialog")
    verdict = sheet.get_by_role("status")
    expect(verdict).to_contain_text("The 9 of clubs did not follow suit.")

    tap(sheet, "jack of diamonds")
    expect(verdict).to_contain_text("No renege.")
    expect(verdict).to_contain_text(
        "they held no diamond, so they could play any card. The jack of diamonds is a heart"
    )

    tap(sheet, "9 of diamonds")
    expect(verdict).to_contain_text("That is a renege.")
    expect(verdict).to_contain_text("they could have followed with the 9 of diamonds")
    expect(verdict).to_contain_text("gives the other team 2 points")
    accessible(page)

    tap(sheet.get_by_role("group", name="Which play?"), "10 of diamonds")
    expect(verdict).to_contain_text("the 10 of diamonds follows suit")
