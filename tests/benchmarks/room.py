"""A round played with the whole room connected: what each page is sent, and what it costs the server."""

import socket
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass

import psutil

from tests.benchmarks.fifth_week import GAME
from tests.benchmarks.load import request
from tests.benchmarks.table_page import keys_of, phone
from tests.support.signing_in import signed_in
from upcard.api.live import HEARTBEAT_SECONDS

ROUNDS, NIGHT_SECONDS = 4, 2.5 * 3600
TABLES_PLAYED = 24  # at most; the rest are taken to cost the same
PING_BYTES = 64
QUIET_SECONDS = 0.02


class Meter:
    """A proxy that counts what passes through it, headers and all."""

    def __init__(self, port):
        self.port, self.bytes = port, 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        _in_background(self._accept)

    def _accept(self):
        while True:
            page, server = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.port))
            _in_background(self._carry, page, server)
            _in_background(self._carry, server, page)

    def _carry(self, source, sink):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            self.bytes += len(data)
            sink.sendall(data)
        sink.shutdown(socket.SHUT_RDWR)


def _in_background(task, *arguments):
    def until_closed():
        with suppress(OSError):
            task(*arguments)

    threading.Thread(target=until_closed, daemon=True).start()


@dataclass(frozen=True)
class Costs:
    night_bytes: float  # for a table's phone
    hand_bytes: dict[str, float]  # by page, for a hand at another table
    hand_seconds: float  # of the server's processor, on average
    mid_game_seconds: float  # the same, for hands that end no game


class Room(ExitStack):
    """Four real pages, and a bare stream for every other team's phone."""

    def __init__(self, week):
        super().__init__()
        self.server, self.league, self.night = week.server, week.league, week.night
        self.scorer = self.server.api.holding(self.league.issue_pass()["token"])
        (self.worker,) = psutil.Process(self.server.process.pid).children()
        self.meters = {name: Meter(self.server.port) for name in ("phone", "board", "team", "organizer")}

    def measure(self):
        for game in self.night.round(3)["games"]:
            if game["heard_at"]:
                self.league.rule(game, 10, 5)
        for team in self.league.ids.values():
            _in_background(_drain, self._stream(f"team={team}"))
        phone_page = self._open_pages()

        began = self._bytes()
        phone_page.reload()
        own, *others = self._draw()
        keys_of(phone_page)
        self.watcher = self._stream("")
        before, played = self._bytes(), others[:TABLES_PLAYED]
        *opening, last = GAME.split()
        mid_game_seconds = self._play([(card, hand) for hand in opening for card in played])
        # Some losers score more than others, so that the standings move.
        endings = [(card, f"{'b1 ' * (place % 3)}{last}") for place, card in enumerate(played)]
        seconds, hands = mid_game_seconds + self._play(endings), len(played) * len(GAME.split())
        hand_bytes = {name: (count - before[name]) / hands for name, count in self._bytes().items()}
        for _ in range(10):
            keys_of(phone_page)[0].tap()
            phone_page.wait_for_timeout(600)
        assert self.night.game(4, own)["status"] == "final"

        unplayed = hand_bytes["phone"] * len(GAME.split()) * (len(others) - len(played))
        round_bytes = self._bytes()["phone"] - began["phone"] + unplayed
        night_bytes = ROUNDS * round_bytes + PING_BYTES * NIGHT_SECONDS / HEARTBEAT_SECONDS
        return Costs(night_bytes, hand_bytes, seconds / hands, mid_game_seconds / (hands - len(played)))

    def _open_pages(self):
        first = signed_in(self.enter_context(phone()), self.server)
        slug, team = self.league.slug, self.league.ids["Team 1"]
        addresses = {
            "organizer": f"/organizer/{slug}",
            "board": f"/board/{slug}",
            "team": f"/l/{slug}/teams/{team}",
            "phone": f"/table#pass={self.league.issue_pass('Team 1')['token']}",
        }
        page, browser = first, first.context.browser
        for name, address in addresses.items():
            page = first if name == "organizer" else browser.new_page(has_touch=True, service_workers="block")
            page.goto(self.meters[name].url + address)
        page.locator(".points").first.wait_for()
        page.wait_for_timeout(5000)  # until the pages have fetched the rest of themselves
        return page

    def _draw(self):
        """Gives the phone's team, and then the scorecard of every other table."""
        names = list(self.league.ids)
        pairs = list(zip(names[::2], names[1::2], strict=True))
        self.night.draw(4, *pairs)
        self.night.clock(4, "start")
        return names[0], *(self.night.card(4, *pair) for pair in pairs[1:])

    def _play(self, hands):
        """Gives the server's seconds. Each hand is seen through, as on a real night, before the next."""
        began = self._cpu_seconds()
        for card, hand in hands:
            answer = self.scorer.put(card.path, card.taps(hand).next_version())
            self._wait_for_event(card)
            if answer["game"]["status"] == "final":
                time.sleep(QUIET_SECONDS)
                # The team's page is reading these too, so this only waits for it.
                self.scorer.send("GET", f"{self.league.path}/standings", None, {})
        return self._cpu_seconds() - began

    def _wait_for_event(self, card):
        heard = b""
        while card.id.encode() not in heard:
            more = self.watcher.recv(1 << 20)
            assert more, "The stream has ended."
            heard += more

    def _stream(self, query):
        stream = self.enter_context(socket.create_connection(("127.0.0.1", self.server.port), timeout=60))
        stream.sendall(request("GET", f"{self.league.path}/changes/events?{query}"))
        return stream

    def _bytes(self):
        time.sleep(1)
        return {name: meter.bytes for name, meter in self.meters.items()}

    def _cpu_seconds(self):
        return sum(self.worker.cpu_times()[:2])


def _drain(stream):
    while stream.recv(65536):
        pass
