"""Photographs a made-up league in the middle of its third game. Run it with scripts/screenshots."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.chromium import whole_browser, with_android_fonts
from tests.support.league import ZONE, League
from tests.support.server import Server
from tests.support.signing_in import signed_in

IMAGES = Path(__file__).parents[1] / "docs" / "images"
TEAMS = {
    "Bower Hour": ["Ann", "Bo"],
    "In the Barn": ["Jo", "Kit"],
    "Lone Rangers": ["Zoë", "José"],
    "Nine Lives": ["Hal", "Ivy"],
    "Stuck Dealers": ["Fay", "Gus"],
    "Farmer's Hand": ["Lou", "Max"],
    "Next of Kin": ["Di", "Ed"],
    "Turn It Down": ["Pat", "Quin"],
    "Ace No Face": ["Raj", "Sue"],
}
# Teams by their place above. A game is (a, b, a's points, b's points), or (a, b, hands) while in play.
FINISHED = [
    ([(0, 3, 10, 6), (1, 4, 11, 8), (2, 5, 8, 5), (6, 7, 10, 9)], 8),
    ([(0, 6, 10, 7), (1, 8, 10, 4), (4, 2, 9, 7), (5, 3, 12, 3)], 7),
]
IN_PLAY = (
    [
        (2, 7, "a1 a2 b1 a4 b1 a1 a2"),
        (4, 8, "b1 b2 a1 a1 b1 a2"),
        (0, 1, "a1 b2 a1 b1 a2 b1 a1 b1 a2"),
        (5, 6, "b4 a1 a1 b1 a1 b2"),
    ],
    3,
)


def stage(server: Server) -> League:
    server.clock.set(datetime(2027, 1, 12, 0, 0, tzinfo=UTC))
    league, names = server.league(TEAMS, name="Monday Night Euchre"), list(TEAMS)
    night = league.night()
    for number, (games, bye) in enumerate([*FINISHED, IN_PLAY], 1):
        night.draw(number, *((names[a], names[b]) for a, b, *_ in games), bye=names[bye])
        night.clock(number, "start")
        server.clock.advance(minutes=30 if number <= len(FINISHED) else 17.3)
        for a, b, *result in games:
            if number <= len(FINISHED):
                night.beats(number, names[a], names[b], *result)
            else:
                night.card(number, names[a], names[b]).taps(*result).send()
    return league


def photograph(browser: Browser, server: Server, league: League) -> None:
    def screen(width: int, height: int, scale: float) -> Page:
        viewport = {"width": width, "height": height}
        return browser.new_page(
            viewport=viewport, device_scale_factor=scale, timezone_id=ZONE, locale="en-US"
        )

    def take(name: str, page: Page, path: str, once_it_says: str) -> None:
        page.clock.set_system_time(server.clock())
        page.goto(server.url + path)
        page.get_by_text(once_it_says).first.wait_for()
        page.wait_for_timeout(1500)  # for its parts that load late
        page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")
        page.close()
        print(f"docs/images/{name}.png")

    token = league.issue_pass("Bower Hour")["token"]
    take("table", screen(360, 640, 2), f"/table#pass={token}", "Works offline")
    take("night", signed_in(screen(1100, 785, 1.5), server), f"/organizer/{league.slug}", "Table 4")
    take("board", screen(1280, 720, 1.25), f"/board/{league.slug}", "Bower Hour")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            browser = playwright.chromium.launch(**whole_browser(), env=with_android_fonts(Path(folder)))
            photograph(browser, server, stage(server))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
