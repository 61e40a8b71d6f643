from playwright.sync_api import expect


def test_a_newcomer_is_asked_for_a_code(server, phone, accessible):
    page = phone()
    page.goto(server.url)
    expect(page.get_by_role("link", name="My league")).to_be_hidden()
    accessible(page)
    page.get_by_role("link", name="Type your code").tap()
    expect(page.get_by_role("textbox")).to_be_visible()


def test_a_player_is_led_back_to_their_table_and_league(server, phone):
    league = server.league(["<b>Bower Hour</b>", "In the Barn"], name="Monday Euchre")
    league.night().draw(1)
    page = phone()
    page.goto(f"{server.url}/table#pass={league.issue_pass('<b>Bower Hour</b>')['token']}")
    expect(page.get_by_role("button", name="In the Barn +1")).to_be_visible()

    page.goto(server.url)
    expect(page.get_by_text("<b>Bower Hour</b> · Monday Euchre")).to_be_visible()
    expect(page.get_by_role("link", name="My league")).to_have_attribute("href", f"/l/{league.slug}")
    page.get_by_role("link", name="Go to my table").tap()
    expect(page.get_by_role("button", name="In the Barn +1")).to_be_visible()


def test_a_wrong_address_leads_home(server, phone, accessible):
    page = phone()
    assert page.goto(f"{server.url}/tabel").status == 404
    accessible(page)
    page.get_by_role("link", name="Go to the home page").tap()
    expect(page.get_by_role("heading", name="Upcard")).to_be_visible()
