"""Phones that run the table's real page in Node, against the application in this process, on one clock."""

import json
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from tests.support.javascript import FRONTEND, NODE

from .phone import Phone
from .wifi import Wifi

MILLISECOND = timedelta(milliseconds=1)
EPOCH = datetime.fromtimestamp(0, UTC)


class Pub:
    def __init__(self, api, clock):
        self.api, self.clock = api.holding(None), clock
        main = Path(__file__).parent / "browser" / "main.js"
        command = [NODE, "--experimental-vm-modules", "--no-warnings", "--single-threaded", main]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.node = subprocess.Popen(command, env={"TZ": "UTC"}, **pipes)
        self.node.stdout.readline()
        self.empty()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.node.communicate()

    def empty(self, seed=0):
        """Everyone goes home. All that happens from here on follows from the seed."""
        self.chance, self.phones, self.log = Random(seed), [], []
        self.clock.time = self.clock.START
        self.order("empty")

    def phone(self, league, team, pages=FRONTEND, clock_out=0):
        """One that has scanned its team's pass. `clock_out` is in seconds."""
        phone = self.new_phone(team, pages, clock_out)
        phone.opens(f"#pass={league.issue_pass(team)['token']}")
        return phone

    def new_phone(self, team="", pages=FRONTEND, clock_out=0):
        self.phones.append(Phone(self, len(self.phones), team, Wifi(self.api, self.chance), pages, clock_out))
        return self.phones[-1]

    def wake(self):
        """Every phone hears its stream, and redraws its clock."""
        for phone in self.phones:
            self.order("wake", phone=phone.number)

    def note(self, what):
        self.log.append(f"{self.clock():%H:%M:%S.%f}"[:-5] + f" {what}")

    def wait(self, seconds):
        self.clock.advance(milliseconds=round(seconds * 1000))
        if self.due is not None and self.due <= self._now():
            self.order("wait")

    def order(self, command, **details):
        """Runs the phones' timers up to now, and then the command, serving their requests meanwhile."""
        message = self._exchange({"command": command, "until": self._now(), **details})
        errors = []
        while "call" in message:
            wifi = self.phones[message["phone"]].wifi
            message = self._exchange(getattr(wifi, message["call"])(**message["details"]))
            errors += wifi.errors
        errors += message["errors"]
        assert not errors, errors[0]
        self.due = message["due"]
        return message.get("result")

    def _exchange(self, message):
        self.node.stdin.write(json.dumps(message).encode() + b"\n")
        self.node.stdin.flush()
        answer = json.loads(self.node.stdout.readline())
        self.clock.time = EPOCH + answer["now"] * MILLISECOND
        return answer

    def _now(self):
        return (self.clock() - EPOCH) // MILLISECOND
