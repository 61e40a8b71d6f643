import struct

import requests
from playwright.sync_api import expect

from tests.support.chromium import whole_browser

# A headless browser never offers to install, so this plays the browser's part.
BROWSER_OFFERS = """dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), {
    prompt: async () => { document.title = "prompted"; return { outcome: "accepted" }; },
}))"""


def offer(page):
    return page.get_by_role("complementary", name="Put Upcard on your home screen")


def size_of_png(url):
    return "{}x{}".format(*struct.unpack(">II", requests.get(url).content[16:24]))


def test_chromium_finds_the_app_installable(server, browser_type, tmp_path):
    # Nothing is installable in a private window, which is what an ordinary test context is.
    with browser_type.launch_persistent_context(tmp_path, **whole_browser()) as profile:
        page = profile.new_page()
        page.goto(f"{server.url}/table")
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_every_icon_is_the_size_it_claims(server):
    icons = requests.get(f"{server.url}/manifest.webmanifest").json()["icons"]
    assert [size_of_png(server.url + icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    assert size_of_png(f"{server.url}/apple-touch-icon.png") == "180x180"


def test_the_offer_to_install_waits_for_the_game_to_end_and_storage_is_asked_for_at_once(server, phone):
    page = phone()
    page.add_init_script("navigator.storage.persist = async () => { document.title = 'persist' }")
    page.goto(f"{server.url}/quick")
    expect(page).to_have_title("persist")
    page.evaluate(BROWSER_OFFERS)
    expect(page.locator(".offer-place")).to_be_attached()
    for _ in range(3):
        expect(offer(page)).to_be_hidden()
        page.get_by_role("button", name="We +4").tap()
    offer(page).get_by_role("button", name="Install").tap()
    expect(page).to_have_title("prompted")
    expect(offer(page)).to_be_hidden()


def test_an_iphone_is_told_how_once(server, phone, accessible):
    page = phone()
    page.add_init_script("navigator.standalone = false")
    page.goto(server.url)
    offer(page).get_by_role("button", name="How?").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    accessible(page)
    page.get_by_role("button", name="Close").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.reload()
    expect(page.locator(".offer-place")).to_be_attached()
    expect(offer(page)).to_be_hidden()
