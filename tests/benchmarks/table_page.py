"""The table's page in Chromium: what it weighs, how soon a tap shows, and how soon it works offline."""

import re
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.benchmarks.slow_link import slow_link
from tests.support.chromium import whole_browser

TAPS = 60
SLOWDOWN = 4
BETWEEN_TAPS_MILLISECONDS = 600  # the page ignores a second tap within half a second

# From the finger lifting to the end of the frame that holds the new score.
STOPWATCH = """() => {
    const score = () => [...document.querySelectorAll(".points")].map((each) => each.textContent).join();
    window.nextDelay = () => new Promise((done, fail) => {
        setTimeout(fail, 30_000, "The tap changed nothing.");
        const before = score();
        let lifted;
        addEventListener("pointerup", (event) => { lifted = event.timeStamp }, { once: true, capture: true });
        new MutationObserver((_, observer) => {
            if (score() === before) return;
            observer.disconnect();
            const afterPaint = new MessageChannel();
            afterPaint.port1.onmessage = () => done(performance.now() - lifted);
            requestAnimationFrame(() => afterPaint.port2.postMessage(null));
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
}"""
DOWNLOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"


@contextmanager
def phone(service_workers="block"):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**whole_browser())
        viewport = {"width": 360, "height": 640}
        yield browser.new_page(
            viewport=viewport, is_mobile=True, has_touch=True, service_workers=service_workers
        )
        browser.close()


def scan(page, server, host, port=None):
    """A game in a 16-team league. Gives the key for a point to each side."""
    league = server.league([f"Team {number}" for number in range(1, 17)], target=99)
    league.night().draw(1)
    league.night().clock(1, "start")
    page.goto(f"http://{host}:{port or server.port}/table#pass={league.issue_pass('Team 1')['token']}")
    return keys_of(page)


def keys_of(page):
    keys = page.get_by_role("button", name=re.compile(r"\+1 Made"))
    keys.first.wait_for()
    return keys.all()


def tap_delays(server, baseline):
    """On Upcard's page, and on the baseline's."""
    with phone() as page:
        own = _time_taps(page, scan(page, server, "127.0.0.1"))
        page.goto(f"{baseline.url}/table")
        return own, _time_taps(page, keys_of(page))


def _time_taps(page, keys):
    boxes, delays = [key.bounding_box() for key in keys], []
    page.evaluate(STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for tap in range(TAPS):
        page.wait_for_timeout(BETWEEN_TAPS_MILLISECONDS)
        box = boxes[tap % 2]
        page.evaluate("void (window.delay = nextDelay())")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        delays.append(page.evaluate("window.delay"))
    return delays


def kilobytes(server, host):
    """Scripts that the page does not name up front are withheld, and it must take a hand without them."""
    named = server.api.call("GET", "/table").content.decode()

    def let_through(route):
        return (
            route.continue_() if route.request.url.partition(str(server.port))[2] in named else route.abort()
        )

    with phone() as page:
        page.route("**/*.js", let_through)
        key, _ = scan(page, server, host)
        downloaded = page.evaluate(DOWNLOADED)
        key.tap()
        page.locator(".points", has_text="1").wait_for()
        return downloaded / 1000


def seconds_until_offline(server):
    """From a first scan on a slow link until the page says that it works offline, which is then tried."""
    with phone(service_workers="allow") as page:
        with slow_link(server.port) as port:
            scan(page, server, "127.0.0.1", port)
            page.get_by_text("Works offline").wait_for()
            seconds = page.evaluate("performance.now()") / 1000
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        keys_of(page)
        page.get_by_role("button", name="More").tap()
        page.get_by_role("dialog").wait_for()
        return seconds
