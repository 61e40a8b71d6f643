"""The organizer's screens, as a test drives them."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.server import eventually
from tests.support.signing_in import signed_in


class NightScreen:
    def __init__(self, page, server, path=""):
        """Signed in, at `/organizer/{path}`."""
        self.page, self.server = signed_in(page, server), server
        self.visit(path)
        self.step = page.get_by_role("region", name="Next step")
        self.tables = page.get_by_role("region", name="Tables")
        self.needs_you = page.get_by_role("region", name="Needs you")
        self.sheet = page.get_by_role("dialog").last

    def visit(self, path):
        self.page.goto(f"{self.server.url}/organizer/{path}")

    def press(self, *labels):
        """Press buttons in turn, each in the topmost sheet if one is open."""
        for label in labels:
            named = self.page.get_by_role("button", name=label, exact=True)
            in_a_sheet = self.page.get_by_role("dialog").get_by_role("button", name=label, exact=True)
            (in_a_sheet if self.page.get_by_role("dialog").count() else named).last.click()

    def asks(self, title, *, saying=""):
        expect(self.page.get_by_role("dialog", name=title)).to_contain_text(saying)

    def finish(self, *labels):
        """Press buttons, the last of which puts every sheet away."""
        self.press(*labels)
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def pick(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def table(self, team):
        return self.tables.locator(".game-row").filter(has=self.page.get_by_text(team, exact=True))

    def type_score(self, score):
        for team, points in score.items():
            self.sheet.get_by_role("spinbutton", name=team, exact=True).fill(str(points))

    def record_draw(self, *pairs):
        self.press("Use real cards", "Record the draw here", *(team for pair in pairs for team in pair))
        self.finish("Save the draw")

    def shows(self, score, state):
        """`score` is by team, in the game's order."""
        row = self.table(next(iter(score)))
        expect(row.locator(".game-side > .truncate")).to_have_text(list(score))
        expect(row.locator(".game-side > .numeral")).to_have_text([str(each) for each in score.values()])
        expect(row.locator(".badge")).to_have_text(state)

    def clock_reads(self, pattern):
        expect(self.page.get_by_role("timer").first).to_have_text(re.compile(f"^{pattern}$"))


@contextmanager
def slow_wifi(page, address):
    """The next request to `address` gets through only as the block ends."""
    held = []

    def is_held():
        page.evaluate("0")  # a route's handler runs only during a call to the page
        return held

    page.route(f"**/api/v1/{address}", lambda route: held.append(route), times=1)
    yield
    eventually(is_held)
    held[0].fallback()


def enter(page, *names):
    """Types each where the focus is, waiting for nothing."""
    for name in names:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")


def cut_off(screen):
    """The server goes away, and the screen has noticed."""
    screen.server.stop()
    expect(screen.page.get_by_text("No connection")).to_be_attached()


def seats(night, round_):
    """A round's tables and bye, by name: `({"A vs. B", "C vs. D"}, "E")`."""
    drawn, name = night.round(round_), night.league.name
    pairs = {" vs. ".join(sorted(map(name, game["teams"].values()))) for game in drawn["games"]}
    return pairs, name(drawn["bye"])
