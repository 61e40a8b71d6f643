"""Prints the table of docs/developer/performance.md, which gives the method."""

import platform
import sys
import tempfile
from contextlib import ExitStack
from functools import cached_property
from os import cpu_count, getloadavg
from pathlib import Path
from statistics import median, quantiles

import click

from tests.benchmarks import draws, room, stalls, table_page, viewers
from tests.benchmarks.fifth_week import FifthWeek, store_copies
from tests.benchmarks.load import rate, request
from tests.support.chromium import PLAIN_HTTP_HOST
from tests.support.server import Server

TURNS = 9
WRITES, READS = 400, 1500  # in a turn


class Bench(ExitStack):
    """Each install is made when first wanted, with a server of its own."""

    def server(self, application=None):
        server = self.enter_context(Server(Path(self.enter_context(tempfile.TemporaryDirectory()))))
        own = ["upcard", "serve", f"--port={server.port}"]
        bare = ["gunicorn", "-k", "gevent", "--no-control-socket", f"--bind=127.0.0.1:{server.port}"]
        command = [*bare, application % str(server.folder / "bare.sqlite3")] if application else own
        return server.start([sys.executable, "-m", *command])

    @cached_property
    def baseline(self):
        return self.server("tests.benchmarks.baseline:create(%r)")

    @cached_property
    def small(self):
        return FifthWeek(self.server(), 16)

    @cached_property
    def large(self):
        return FifthWeek(self.server(), 160)

    @cached_property
    def among_others(self):
        week = FifthWeek(self.server(), 16)
        store_copies(week.server.settings, 200)
        return week


def in_turns(*measures):
    """Each one's median. Taking turns spreads whatever else the machine is doing over them all."""
    _warm_up, *turns = ([measure() for measure in measures] for _ in range(TURNS + 1))
    return [median(figures) for figures in zip(*turns, strict=True)]


def row(measure, figure, goal, holds):
    print(f"| {measure:<46} | {figure:<44} | {goal:<21} | {'met' if holds else 'MISSED':<6} |", flush=True)


def writes(bench):
    def hands(week):
        return lambda: rate(week.server, [week.next_hand() for _ in range(WRITES)])

    weeks = [bench.small, bench.large, bench.among_others]
    inserts = [bench.small.next_hand("/insert") for _ in range(WRITES)]
    bare, small, large, among = in_turns(lambda: rate(bench.baseline, inserts), *map(hands, weeks))
    for week in weeks:
        week.check_nothing_was_lost()
    figure = f"{small / bare:.2f} ({small:,.0f} a second against {bare:,.0f})"
    row("Scorecard writes, of the baseline's inserts", figure, "at least 0.15", small / bare >= 0.15)
    for name, other in {"at 160 teams": large, "with 200 other leagues": among}.items():
        figure = f"{small / other:.2f} times ({1000 / other:.2f} ms against {1000 / small:.2f})"
        row(f"A write {name}", figure, "at most 1.5 times", small / other <= 1.5)


def etags(bench):
    server, path = bench.small.server, bench.small.night.path
    unchanged = request("GET", path, {"If-None-Match": server.api.call("GET", path).headers["ETag"]})
    bare, own = in_turns(
        lambda: rate(bench.baseline, [request("GET", "/healthz")] * READS),
        lambda: rate(server, [unchanged] * READS, status=304),
    )
    figure = f"{own / bare:.2f} ({own:,.0f} a second against {bare:,.0f})"
    row("An unchanged week, of the baseline's empty one", figure, "at least 0.5", own / bare >= 0.5)


def standings(bench):
    def after_a_hand(week):
        rate(week.server, [week.next_hand()], connections=1)  # so that no kept answer will do
        return 1000 / rate(week.server, [request("GET", f"{week.league.path}/standings")], connections=1)

    small, large = in_turns(lambda: after_a_hand(bench.small), lambda: after_a_hand(bench.large))
    figure = f"{large / small:.1f} times ({large:.0f} ms against {small:.0f})"
    row("The season's standings at 160 teams", figure, "at most 12 times", large / small <= 12)


def live(bench):
    for count, goal in {500: 250, 2000: 500}.items():
        delays, megabytes = viewers.watch(FifthWeek(bench.server(), 16), count)
        p99 = quantiles(delays, n=100)[98]
        figure, holds = f"{p99:.0f} ms in {megabytes:.0f} MB", p99 <= goal and megabytes <= 150
        row(f"From a write to {count:,} viewers, p99", figure, f"{goal} ms in 150 MB", holds)


def night(bench):
    costs = {}
    for teams, goal in {16: 0.5, 160: 1}.items():
        with room.Room(bench.small if teams == 16 else bench.large) as connected:
            costs[teams] = connected.measure()
        megabytes = costs[teams].night_bytes / 1e6
        row(f"A phone's night, at {teams} teams", f"{megabytes:.2f} MB", f"{goal} MB", megabytes <= goal)
    for page, goal in {"phone": 100, "board": 3000, "team": 3000}.items():
        count = costs[160].hand_bytes[page]
        row(
            f"Another table's hand, to the {page} page",
            f"{count:,.0f} bytes",
            f"{goal:,} bytes",
            count <= goal,
        )
    for name, cost in {"a hand": "hand_seconds", "one in mid-game": "mid_game_seconds"}.items():
        small, large = (1000 * getattr(each, cost) for each in costs.values())
        figure = f"{large / small:.1f} times ({large:.1f} ms against {small:.1f})"
        row(f"CPU for {name}, at 160 teams against 16", figure, "at most 2 times", large / small <= 2)


def waits(bench):
    for name, writes in stalls.longest_waits(bench.large).items():
        row(f"A hand's longest wait during {name}", f"{writes:.0f} ordinary writes", "50", writes <= 50)


def taps(bench):
    own, bare = table_page.tap_delays(bench.server(), bench.baseline)
    p95, bare_p95 = (quantiles(delays, n=100)[94] for delays in (own, bare))
    figure = f"{p95 / bare_p95:.2f} times ({p95:.0f} ms against {bare_p95:.0f})"
    row("From a tap to the painted score, p95", figure, "at most 1.5 times", p95 / bare_p95 <= 1.5)


def offline(bench):
    seconds = table_page.seconds_until_offline(bench.server())
    row("From a first scan until it reloads offline", f"{seconds:.1f} s", "8 s", seconds <= 8)


def weight(bench):
    server = bench.server()
    for name, host in {
        "brotli, as on HTTPS": "127.0.0.1",
        "gzip, as on http": PLAIN_HTTP_HOST,
    }.items():
        kilobytes = table_page.kilobytes(server, host)
        row(f"The table page, in {name}", f"{kilobytes:.1f} kB", "75 kB", kilobytes <= 75)


def draw(bench):
    server = bench.server()
    seconds = draws.slowest_draw(server.api, server.clock)
    row(f"The slowest draw for {draws.PLAYERS} players", f"{seconds:.2f} s", "under 1 s", seconds < 1)


MEASURES = {
    each.__name__: each
    for each in (writes, etags, standings, draw, waits, night, live, taps, offline, weight)
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names):
    """Measure everything, or only what is named."""
    machine = f"{cpu_count()} cores ({platform.machine()}), load {getloadavg()[0]:.1f}"
    print(f"Python {platform.python_version()} on {platform.system()}, {machine}\n")
    print(f"| {'Measure':<46} | {'Result':<44} | {'Goal':<21} |        |")
    print(f"|{'-' * 48}|{'-' * 46}|{'-' * 23}|--------|", flush=True)
    with Bench() as bench:
        for name in names or MEASURES:
            MEASURES[name](bench)


main(prog_name="scripts/benchmark")
