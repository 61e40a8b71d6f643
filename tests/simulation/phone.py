"""A phone as its player has it: a screen to read, and buttons to press."""

import re
from dataclasses import dataclass

from tests.support.javascript import FRONTEND

KEYS = {"1": "+1 Made it", "e": "+2 Euchred them", "2": "+2 Called, took 5", "4": "+4 Alone, took 5"}
A_MOMENT = 1.2  # seconds: long enough for an answer to come, and for the page to take a press again


@dataclass(frozen=True)
class Screen:
    text: str
    sheet: str | None
    title: str | None
    teams: list[str]
    points: list[int]
    buttons: list[str]
    answers: list[str]  # those of the buttons that answer an open question

    @property
    def score(self):
        return dict(zip(self.names, self.points, strict=True))

    @property
    def names(self):
        """By side. Each phone lists two partners in an order of its own: "AC" may be "C & A"."""
        return {"".join(sorted(name.split(" & "))): name for name in self.teams}

    def key(self, hand):
        """The button for a hand, if it is there. `"Ae"` is under A, for "Euchred them"."""
        name = f"{self.names.get(hand[:-1])} {KEYS[hand[-1]]}"
        return name if name in self.buttons else None

    @property
    def round(self):
        found = re.match(r"Game (\d+)", self.title or "")
        return found and int(found[1])

    def button(self, start):
        """The name of the first button that starts with this pattern."""
        return next((name for name in self.buttons if re.match(rf"(?:{start})(?!\w)", name)), None)


class Phone:
    def __init__(self, pub, number, team, wifi, pages, clock_out):
        self.pub, self.number, self.team, self.wifi = pub, number, team, wifi
        self.options = {"files": str(pages), "clockOut": clock_out * 1000}

    def __str__(self):
        return f"{self.team}{self.number}"

    def opens(self, fragment=""):
        self.pub.note(f"{self} opens the page")
        self._order("open", hash=fragment, seed=self.pub.chance.randrange(1, 2**31 - 1), **self.options)
        self.pub.wait(2)

    def updates(self):
        self.options["files"] = str(FRONTEND)
        self.opens()

    def has_wifi(self, state):
        self.pub.note(f"{self}'s Wi-Fi is {state}")
        self.wifi.state = state
        if state == "good":
            self._order("online")

    def has_its_clock_changed(self, seconds):
        self.options["clockOut"] += seconds * 1000
        self._order("setClock", clockOut=self.options["clockOut"])

    def hears(self):
        """Whatever its live stream has to say arrives now."""
        self._order("hear")

    def read(self):
        return Screen(**self._order("read"))

    def texts(self, selector):
        return self._order("texts", selector=selector)

    def look(self):
        """The screen, once the phone has caught up."""
        self._order("wake")
        self.pub.clock.advance(seconds=A_MOMENT)
        return self.read()

    def press(self, name):
        """At once, whatever has happened to the screen. Gives whether that changed it."""
        before = Screen(**self._order("press", name=name))
        self.pub.wait(0.01)
        after = self.read()
        self.pub.note(f"{self} presses {name!r} at {before.points}: {after.points} {after.title}")
        return after != before

    def presses(self, *starts):
        """Each in turn, in no hurry."""
        for start in starts:
            self.pub.wait(A_MOMENT)
            screen = self.read()
            assert screen.button(start), f"{self} has no {start!r}: {screen.text}"
            self.press(screen.button(start))

    def taps(self, hands):
        """`"A1 Be A4"`: A made it, B euchred them, A took five alone."""
        for hand in hands.split():
            self.presses(re.escape(f"{hand[:-1]} {KEYS[hand[-1]]}"))

    def fills(self, **fields):
        for label, text in fields.items():
            self._order("fill", label=label, text=str(text))

    def _order(self, command, **details):
        return self.pub.order(command, phone=self.number, **details)
