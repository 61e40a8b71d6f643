from playwright.sync_api import expect


def test_one_visit_keeps_every_offline_page_and_the_game_in_hand(server, kept_phone, accessible):
    page = kept_phone(f"{server.url}/quick")
    page.get_by_role("button", name="We +4").tap()
    expect(page.get_by_text("We 4, They 0")).to_be_attached()
    server.stop()

    page.reload()
    expect(page.get_by_text("We 4, They 0")).to_be_attached()
    page.get_by_role("button", name="More").tap()
    expect(page.get_by_role("dialog")).to_be_visible()

    for path in ("/table", "/table/", "/table/never/opened?from=poster"):
        page.goto(server.url + path)
        expect(page.get_by_role("textbox")).to_be_visible()
    page.goto(server.url)
    page.get_by_role("link", name="Referee").tap()
    expect(page.get_by_text("What is trump?")).to_be_visible()
    page.goto(f"{server.url}/organizer/monday")
    expect(page.get_by_role("main")).to_be_visible()

    page.goto(f"{server.url}/board/monday")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    accessible(page)


def test_a_login_page_is_never_kept_in_place_of_a_file(server, phone):
    page = phone(service_workers="allow")
    page.context.route("**/table/sheets/hands.js", lambda route: route.fulfill(body="<h1>Log in</h1>"))
    page.goto(f"{server.url}/quick")
    installing = """async () => {
        const { installing } = await navigator.serviceWorker.register("/service-worker.js");
        await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing.state;
    }"""
    assert page.evaluate(installing) == "redundant"
    expect(page.get_by_text("Not yet kept offline")).to_be_visible()

    page.context.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.stop()
    page.reload()
    page.get_by_role("button", name="More").tap()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_table_works_offline_and_says_so_before_any_other_page_is_kept(server, phone):
    page = phone(service_workers="allow")
    page.context.route("**/organizer/**", lambda route: None)  # never answered
    page.goto(f"{server.url}/quick")
    page.get_by_role("button", name="They +1").tap()
    expect(page.get_by_text("Works offline")).to_be_visible()

    server.stop()
    page.reload()
    expect(page.get_by_text("We 0, They 1")).to_be_attached()
    page.get_by_role("button", name="More").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
