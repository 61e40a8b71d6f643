"""A real browser against real gunicorn."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.server import Server

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# Chromium treats 127.0.0.1 as secure. Under this name it is a laptop on the pub's Wi-Fi.
PLAIN_HTTP_HOST = "pub.test"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    on_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    only_loopback = (
        f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    )
    args = [only_loopback, "--no-proxy-server", "--disable-quic"]
    return {**browser_type_launch_args, "executable_path": on_path, "args": args}


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.stop()


@pytest.fixture
def server(shared_server):
    """Shared between tests, each of which makes its own league. It may be stopped, and its clock moved."""
    if shared_server.process is None or shared_server.process.poll() is not None:
        shared_server.start()
    yield shared_server
    shared_server.clock.path.unlink(missing_ok=True)


@pytest.fixture
def fresh_server(tmp_path):
    """An install of its own, with nothing in it."""
    server = Server(tmp_path).start()
    yield server
    server.stop()


@pytest.fixture
def new_page(browser):
    """A page in a browser of its own. An uncaught error on it fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        # Precaching costs a request for every file, so only the tests of it ask for it.
        context = browser.new_context(
            **{"service_workers": "block", "timezone_id": "America/Detroit", **options}
        )
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def phone(new_page):
    return lambda **options: new_page(**PHONE | options)


@pytest.fixture
def laptop(new_page):
    return lambda **options: new_page(**LAPTOP | options)


@pytest.fixture
def accessible():
    """Axe finds nothing on the page as it stands, light or dark."""

    def check(page):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
            assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"

    return check
