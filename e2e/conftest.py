"""A real browser against real gunicorn."""

import json

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from e2e.devices import Devices
from tests.support.chromium import lightest_browser, with_android_fonts
from tests.support.league import delete_leagues
from tests.support.matrix import IN_THE_MATRIX
from tests.support.server import Server

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# Precaching costs a request for every file, and a click waits for an animation: tests of them ask for them.
EVERY_PAGE = {"service_workers": "block", "reduced_motion": "reduce", "timezone_id": "America/Detroit"}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOR_RULES = ["color-contrast", "link-in-text-block"]
# Which row a sticky bar covers depends on where the page is scrolled to, so bars are judged in their places.
RUN_AXE = """async (runOnly) => {
    const isSticky = (each) => getComputedStyle(each).position === "sticky";
    const bars = [...document.querySelectorAll("body *")].filter(isSticky);
    for (const bar of bars) bar.style.position = "static";
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    for (const bar of bars) bar.style.position = "";
    return JSON.stringify(violations);
}"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, tmp_path_factory):
    fonts = with_android_fonts(tmp_path_factory.mktemp("fonts"))
    return {**browser_type_launch_args, **lightest_browser(), "env": fonts}


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.stop()


@pytest.fixture
def server(shared_server):
    """Shared between tests, each of which finds it with no league. It may be stopped, and its clock moved."""
    if shared_server.process is None or shared_server.process.poll() is not None:
        shared_server.start()
    delete_leagues(shared_server.api)
    shared_server.clock.path.unlink(missing_ok=True)
    return shared_server


@pytest.fixture
def fresh_server(tmp_path):
    """An install of its own, with nothing in it."""
    server = Server(tmp_path).start()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def devices(browser):
    return Devices(browser)


@pytest.fixture
def new_page(devices):
    """A page in a browser of its own. An uncaught error on it fails the test."""
    yield lambda **options: devices.lend(**EVERY_PAGE | options)
    assert devices.take_back() == []


@pytest.fixture
def phone(new_page):
    return lambda **options: new_page(**PHONE | options)


@pytest.fixture
def laptop(new_page):
    return lambda **options: new_page(**LAPTOP | options)


@pytest.fixture
def accessible():
    """Axe finds nothing on the page, once it has loaded. Call it once a screen.

    A phone is looked at in the dark, and a larger screen in the light. The matrix tries the other too.
    """

    def check(page):
        expect(page.locator("body:has(h1):not(:has(.state.loading))")).to_be_attached()
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        usual, other = ("dark", "light") if page.viewport_size == PHONE["viewport"] else ("light", "dark")
        for scheme, rules in [(usual, WCAG), *([(other, COLOR_RULES)] if IN_THE_MATRIX else [])]:
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = json.loads(page.evaluate(RUN_AXE, rules))
            assert found == [], f"{scheme}: {AxeResults({'violations': found}).generate_report()}"

    return check
