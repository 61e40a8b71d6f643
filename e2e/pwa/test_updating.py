from playwright.sync_api import expect

from tests.support.chromium import PLAIN_HTTP_HOST

COMES_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
LAST_KEPT = "/organizer"


def release(page):
    return page.locator("meta[name=upcard-release]")


def offer(page):
    return page.get_by_role("complementary").filter(has=page.get_by_role("button", name="Update"))


def test_an_update_waits_for_the_end_of_the_game_asks_and_keeps_unsent_cards(
    upgradable, kept_phone, accessible
):
    league = upgradable.league("AB")
    night = league.night()
    night.draw(1, "AB")
    table = kept_phone(f"{upgradable.url}/table#pass={league.issue_pass('A')['token']}")
    old = release(table).get_attribute("content")
    loner = table.get_by_role("button", name="A +4")
    loner.tap()
    new = upgradable.upgrade()

    home = table.context.new_page()
    home.goto(upgradable.url)
    expect(offer(home)).to_be_visible()
    accessible(home)
    expect(release(home)).to_have_attribute("content", old)
    offer(home).get_by_role("button", name="Update").tap()
    expect(release(home)).to_have_attribute("content", new)
    home.close()

    # The other tab is in a game. It carries on with the old release, whose cards the server still takes.
    with table.expect_response(lambda answer: "/scorecards/" in answer.url and '"a":8' in answer.text()):
        loner.tap()
    expect(offer(table)).to_be_hidden()
    expect(release(table)).to_have_attribute("content", old)

    upgradable.stop()
    loner.tap()
    offer(table).get_by_role("button", name="Update").tap()
    expect(release(table)).to_have_attribute("content", new)
    with table.expect_response(lambda answer: "/scorecards/" in answer.url, timeout=90_000):
        upgradable.start()
        table.evaluate(COMES_BACK)
    assert night.game(1, "A")["score"] == {"a": 12, "b": 0}


def test_on_plain_http_pages_reopen_with_the_server_down_and_a_new_release_still_arrives(upgradable, phone):
    site = f"http://{PLAIN_HTTP_HOST}:{upgradable.port}"
    page = phone(unused=True)
    with page.expect_request_finished(lambda request: request.url == site + LAST_KEPT):
        page.goto(site)
    assert not page.evaluate("'serviceWorker' in navigator")

    new = upgradable.upgrade()
    page.evaluate(COMES_BACK)
    expect(offer(page)).to_be_visible()
    upgradable.stop()
    offer(page).get_by_role("button", name="Update").tap()
    expect(offer(page)).to_contain_text("Updating needs a connection")
    offer(page).get_by_role("button", name="Later").tap()
    expect(offer(page)).to_be_hidden()

    page.get_by_role("link", name="Quick game").tap()
    expect(release(page)).to_have_attribute("content", new)
    page.get_by_role("button", name="We +1").tap()
    expect(page.get_by_text("We 1, They 0")).to_be_attached()
    page.get_by_role("button", name="More").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
