"""A player's phone, in the words of the table: `phone.taps("A1 B2")`, `phone.shows(1, 2)`."""

import re

from playwright.sync_api import expect

from e2e.clock import fit_clock, lives_through, milliseconds
from tests.simulation.phone import KEYS


class Phone:
    def __init__(self, page, url, wifi=None):
        self.page, self.url, self.wifi = page, url, wifi

    def scans(self, issued):
        self.page.goto(f"{self.url}/table#pass={issued['token']}")
        return self

    def reloads(self):
        self.page.reload()

    def reopens(self):
        """Unlike a reload, this works on plain http with no network."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}/table")

    def restarts_in(self, page, shift):
        self.page = page
        fit_clock(page, shift)
        page.goto(f"{self.url}/table")

    def button(self, name):
        """By the start of its name, in the open sheet if there is one."""
        usable = self.page.locator("dialog[open], #app:not(:has(dialog[open]))")
        start = r"\s".join(map(re.escape, name.split()))
        return usable.get_by_role("button", name=re.compile(rf"^{start}(?!\w)"))

    def presses(self, *names):
        for name in names:
            self.button(name).click()

    def answers(self, selector, name):
        """Presses a button within one part of the page."""
        self.page.locator(selector).get_by_role("button", name=name, exact=True).click()

    def tap(self, team, key="1"):
        self.presses(f"{team} {KEYS[key]}")

    def taps(self, hands):
        """`"A1 Be A4"`: A made it, B euchred them, A took five alone. It waits for each to be shown."""
        line = self.page.locator(".last")
        for hand in hands.split():
            before = line.text_content()
            self.tap(hand[:-1], hand[-1])
            expect(line).not_to_have_text(before)

    def types(self, left, right):
        """Into the open score sheet."""
        for field, points in zip((0, 1), (left, right), strict=True):
            self.page.locator(".typed-score input").nth(field).fill(str(points))
        self.page.locator("dialog form button").click()

    def fills(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def picks(self, label, option):
        """By the start of its words."""
        choices = self.page.get_by_label(label, exact=True)
        wanted = choices.locator("option", has_text=re.compile(f"^{re.escape(option)}")).first
        choices.select_option(element=wanted.element_handle())

    def lists(self, selector, *texts):
        expect(self.page.locator(selector)).to_have_text(list(texts))

    def has_so_many(self, selector, count):
        expect(self.page.locator(selector)).to_have_count(count)

    def has(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def shows(self, left, right):
        """The phone's own team is on the left."""
        self.lists(".points", str(left), str(right))

    def says(self, text):
        self.has("#app", text)

    def asks(self, *texts):
        for text in texts:
            self.has(".question", text)

    def no_longer_says(self, text):
        expect(self.page.locator("#app")).not_to_contain_text(text)

    def moves(self, **picks):
        """`moves(Game="Game 2")`"""
        self.presses("More", "Wrong opponent")
        for label, option in picks.items():
            self.picks(label, option)
        self.presses("Move the hands there")

    def state_is(self, words):
        self.has(".sync", words)

    def has_sent(self):
        """Until a press has been stored, the page still says "Sent" of the one before."""
        self.page.evaluate("""async () => {
            const here = document.querySelector("script[type=module]").src;
            const { change } = await import(new URL("../cards/store.js", here));
            await change({ key: "none", teams: {} }, (card) => card);
        }""")
        self.state_is("Sent")

    def has_tried_to_send(self):
        assert self.wifi.mode == "dead" or self.wifi.card_met.wait(20)

    def is_ready(self):
        """It has all of its code, and has checked its clock: from here on it needs no network."""
        self.page.evaluate("""async () => {
            const here = document.querySelector("script[type=module]").src;
            const later = ["sheets/index", "between", "faces", "phone/league-prompts", "phone/keep-up"];
            await Promise.all([...later, "../kit/ring"].map((name) => import(new URL(`${name}.js`, here))));
            const clock = await import(new URL("../client/clock.js", here));
            while (!clock.isMeasured()) await new Promise((wake) => setTimeout(wake, 20));
        }""")
        return self

    def goes_offline(self, mode="dead"):
        self.is_ready().wifi.become(mode)

    def comes_online(self):
        self.wifi.become("works")
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def lives_through(self, **time):
        lives_through(self.page, **time)

    def is_locked_for(self, **time):
        self.page.evaluate(
            "(time) => { phone.lock(true); phone.move(time, 0); phone.lock(false) }", milliseconds(**time)
        )

    def has_its_clock_changed(self, **time):
        """In the phone's settings, out of the page's sight: to the page this is just like being locked."""
        self.is_locked_for(**time)
