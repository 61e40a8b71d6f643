"""A phone that answers to the same words as one in a browser, with its page in Node: a fifth of the work."""

import re
from datetime import timedelta

from e2e.table.phone import Phone
from tests.simulation.phone import A_MOMENT

LOOKS_AFTER = (0, 0.3, 0.3, 1, 2, 4, 8, 8, 8)  # seconds. Together they outlast a request's timeout


def squeezed(text):
    """Nothing is laid out in Node, so there is no telling where a gap would be."""
    return "".join(text.split())


class PhoneInNode(Phone):
    def __init__(self, simulated):
        self.simulated, self.room = simulated, simulated.pub

    def scans(self, issued):
        self.simulated.opens(f"#pass={issued['token']}")
        return self

    def reloads(self):
        self.simulated.opens()

    reopens = reloads

    def presses(self, *names):
        for name in names:
            start = r"\s*".join(map(re.escape, squeezed(name)))
            self.room.wait(A_MOMENT)
            self.simulated.press(self._until(lambda start=start: self.simulated.read().button(start), name))

    def answers(self, selector, name):
        self._until(lambda: squeezed(name) in self._texts(f"{selector} button"), name)
        self.room.wait(A_MOMENT)
        self.simulated.press(name)

    def taps(self, hands):
        for hand in hands.split():
            before = self._texts(".last")
            self.tap(hand[:-1], hand[-1])
            self._until(lambda before=before: self._texts(".last") != before, hand)

    def fills(self, label, text):
        self._until(lambda: squeezed(label) in self._texts("label"), label)
        self.simulated.fills(**{label: text})

    picks = fills

    def types(self, left, right):
        self._until(lambda: self._texts(".typed-score label"), "the score sheet")
        for label, points in zip(self.simulated.texts(".typed-score label"), (left, right), strict=False):
            self.simulated.fills(**{label: points})
        self.presses(*self.simulated.texts("dialog form button"))

    def lists(self, selector, *texts):
        self._until(lambda: self._texts(selector) == list(map(squeezed, texts)), texts)

    def has_so_many(self, selector, count):
        self._until(lambda: len(self._texts(selector)) == count, f"{count} of {selector}")

    def has(self, selector, text):
        self._until(lambda: squeezed(text) in "".join(self._texts(selector)), text)

    def no_longer_says(self, text):
        self._until(lambda: squeezed(text) not in "".join(self._texts("#app")), f"an end to {text}")

    def has_sent(self):
        self.state_is("Sent")

    def has_tried_to_send(self):
        self.room.wait(A_MOMENT)

    def is_ready(self):
        self.room.wait(A_MOMENT)
        return self

    def goes_offline(self, mode="dead"):
        """In Node, dead Wi-Fi hangs. In a browser it refuses at once."""
        self.is_ready().simulated.has_wifi("dead" if mode == "hangs" else mode)

    def has_its_clock_changed(self, **time):
        self.simulated.has_its_clock_changed(timedelta(**time).total_seconds())

    def comes_online(self):
        self.simulated.has_wifi("good")

    def _texts(self, selector):
        return list(map(squeezed, self.simulated.texts(selector)))

    def _until(self, holds, what):
        for seconds in LOOKS_AFTER:
            self.room.wait(seconds)
            if found := holds():
                return found
            self.room.wake()
        raise AssertionError(f"{self.simulated} never showed {what}: {self.simulated.texts('#app')}")
