"""Lint holds the pages to their oldest browsers. These are the two things that it cannot see."""

from playwright.sync_api import expect

SKIP_THE_WAIT = "document.getAnimations().forEach((animation) => animation.finish())"


def test_a_page_that_cannot_start_says_so_and_one_that_can_does_not(server, phone):
    page = phone()
    excuse = page.get_by_text("Upcard has not started.")
    page.route("**/client/html.js", lambda route: route.fulfill(body="too @ new", content_type="text/plain"))
    page.goto(f"{server.url}/table")
    expect(excuse).to_be_hidden()
    page.evaluate(SKIP_THE_WAIT)
    expect(excuse).to_be_visible()

    page.unroute_all()
    page.goto(server.url)
    expect(page.get_by_role("link", name="Quick game")).to_be_visible()
    page.evaluate(SKIP_THE_WAIT)
    expect(excuse).to_be_hidden()


def test_a_sheet_opens_over_the_page_where_there_are_no_dialogs(server, phone):
    page = phone()
    page.add_init_script("delete HTMLDialogElement.prototype.showModal; delete window.HTMLDialogElement")
    page.goto(f"{server.url}/quick")
    page.get_by_role("button", name="More").click()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.elementFromPoint(180, 5).className") == "sheet-backdrop"
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
