from contextlib import ExitStack
from datetime import timedelta

import pytest

from e2e.clock import fit_clock
from e2e.table.in_node import PhoneInNode
from e2e.table.phone import Phone
from e2e.table.wifi import wifi_of
from tests.support.chromium import PLAIN_HTTP_HOST


class Pub:
    """A league of A, B, C and D on its first night, and the phones in the room."""

    def __init__(self, server, new_phone):
        self.server, self.new_phone, self.phones = server, new_phone, []
        self.found()

    def found(self, teams="ABCD", **rules):
        self.league = self.server.league(teams, **rules)
        self.night = self.league.night()

    def phone(self, plain_http=False, clock_out=timedelta(), page=None, **options):
        """Each has Wi-Fi of its own, so that one can lose it while another keeps it."""
        page = page or self.new_phone(**options)
        fit_clock(page, self.server.clock.shift + clock_out)
        wifi = wifi_of(page, self.server.port)
        self.phones.append(
            Phone(page, f"http://{PLAIN_HTTP_HOST if plain_http else '127.0.0.1'}:{wifi.port}", wifi)
        )
        return self.phones[-1]

    def seat(self, team, **options):
        """A phone that has scanned the team's pass."""
        phone = self.phone(**options).scans(self.league.issue_pass(team))
        phone.page.locator(".opens").wait_for()
        return phone

    def time_passes(self, **time):
        """A phone that heard the server's new time before its own had moved would move twice."""
        with ExitStack() as both_clocks_move:
            for phone in self.phones:
                both_clocks_move.enter_context(phone.wifi.answering)
            self.server.clock.advance(**time)
            for phone in self.phones:
                if not phone.page.is_closed():
                    phone.lives_through(**time)

    def game(self, team="A", round_=1):
        return self.night.game(round_, team)

    def result(self, team="A", round_=1):
        """The server's status, and its score with `team` first."""
        game = self.game(team, round_)
        sides = "ab" if game["teams"]["a"] == self.league.ids[team] else "ba"
        return (game["status"], *(game["score"][side] for side in sides))

    def close(self):
        for phone in self.phones:
            phone.wifi.become("dead")


class PubInNode(Pub):
    def __init__(self, install, room):
        self.room = room
        super().__init__(install, room.new_phone)

    def phone(self, plain_http=False, clock_out=timedelta()):
        """Node is like plain http, whichever is asked for: it has no service worker."""
        return PhoneInNode(self.new_phone(clock_out=clock_out.total_seconds()))

    def seat(self, team, **options):
        return self.phone(**options).scans(self.league.issue_pass(team))

    def time_passes(self, **time):
        self.room.wait(timedelta(**time).total_seconds())
        self.room.wake()


def pytest_generate_tests(metafunc):
    """What the page decides is tried in Node, and again in Chromium in the matrix."""
    if "pub" in metafunc.fixturenames and not metafunc.definition.get_closest_marker("needs_a_browser"):
        metafunc.parametrize(
            "pub", ["node", pytest.param("chromium", marks=pytest.mark.matrix)], indirect=True
        )


@pytest.fixture
def pub(request):
    fixture = request.getfixturevalue
    if getattr(request, "param", None) == "node":
        pub = PubInNode(fixture("simulated_install"), fixture("simulated_pub"))
    else:
        pub = Pub(fixture("server"), fixture("phone"))
    yield pub
    pub.close()


@pytest.fixture
def drawn(pub):
    """Round 1 is drawn: A plays B."""
    pub.night.draw(1, "AB", "CD")
    return pub
