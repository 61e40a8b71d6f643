from playwright.sync_api import expect


def test_with_no_pass_the_guide_gives_the_usual_rules_or_the_visited_leagues(server, phone, accessible):
    page = phone()
    page.goto(f"{server.url}/guide")
    expect(page.get_by_role("heading", name="The usual rules")).to_be_visible()
    expect(page.get_by_text("Stick the dealer")).to_be_visible()
    expect(page.locator("tbody td")).to_have_text(["Makers +1", "Makers +2", "Makers +4", "Defenders +2"])
    accessible(page)

    league = server.league("AB", target=11)
    page.goto(f"{server.url}/l/{league.slug}")
    page.get_by_role("link", name="How to play").tap()
    expect(page.get_by_text("The first team to 11 points wins.")).to_be_visible()
    page.get_by_role("link", name="Back to the scores").tap()
    expect(page.get_by_role("heading", name="Test League")).to_be_visible()


def test_the_guide_has_my_leagues_house_rules_with_no_network(server, phone):
    house = {"stick_the_dealer": False, "shutout_euchre_points": 4, "last_hand_seconds": 300, "target": 11}
    league = server.league("AB", name="Camp Euchre", **house)
    league.night().draw(1)
    page = phone()
    page.goto(f"{server.url}/table#pass={league.issue_pass('A')['token']}")
    expect(page.get_by_role("button", name="A +1")).to_be_visible()

    page.route("**/api/**", lambda route: route.abort())
    page.goto(f"{server.url}/guide")
    for words in (
        "Camp Euchre",
        "the hand is thrown in and the deal passes",
        "The first team to 11 points wins.",
        "is played out, and counts if you enter it within 5 minutes",
    ):
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.get_by_role("row", name="Defenders take all 5")).to_contain_text("+4")


def test_the_card_order_follows_trump(server, phone, accessible):
    page = phone()
    page.goto(f"{server.url}/guide")
    page.get_by_role("link", name="Card order").tap()
    page.get_by_role("button", name="clubs").tap()
    expect(page.get_by_role("heading", name="clubs are trump")).to_be_visible()
    trumps, spades = (page.get_by_role("list").nth(row).get_by_role("img") for row in (0, 1))
    names = "cards => cards.map((card) => card.ariaLabel)"
    assert trumps.evaluate_all(names)[:3] == ["jack of clubs", "jack of spades", "ace of clubs"]
    assert spades.evaluate_all(names) == [f"{rank} of spades" for rank in ("ace", "king", "queen", "10", "9")]
    accessible(page)


def test_large_text_needs_no_sideways_scrolling(server, phone):
    page = phone()
    for path in ("/", "/guide", "/guide/cards", "/guide/referee"):
        page.goto(server.url + path)
        expect(page.get_by_role("main")).to_be_visible()
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
