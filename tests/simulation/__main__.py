"""Plays many nights, and prints how often a result was wrong and a question needless."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.install import Install
from tests.support.javascript import FRONTEND
from tests.support.release import released_pages

from .night import Report, play_a_night
from .pub import Pub

NIGHTS_IN_A_PUB = 25  # Node never frees a page's modules, so each batch gets a new one


def options():
    parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
    parser.add_argument("--nights", type=int, default=1250, help="of eight games each")
    parser.add_argument("--seed", type=int, default=0, help="of the first night; each later one adds 1")
    parser.add_argument("--released", action="store_true", help="phones run the first release's pages")
    parser.add_argument("--log", action="store_true", help="print all that happens")
    return parser.parse_args()


def print_rates(tally):
    print(f"{tally['games']} games, {tally['hands']} hands")
    for name in sorted({"wrong", *tally} - {"games", "hands"}):
        rate = 100 * tally[name] / max(tally["games"], 1)
        print(f"{name:36}{tally[name]:8}{rate:10.2f} in 100 games", flush=True)


def play(folder, seeds, pages, log):
    with Install(folder) as install, Pub(install.api, install.clock) as pub:
        for seed in seeds:
            try:
                report = play_a_night(pub, install.api, seed, pages)
            except AssertionError as error:  # an uncaught error on a page, or a player with no way on
                report = Report(Counter(["nights cut short"]), [str(error)])
            if log:
                print(*pub.log, sep="\n")
            for fault in report.faults:
                print(f"seed {seed}: {fault}", flush=True)
            yield report


def main(folder, asked):
    pages = released_pages(folder / "released") if asked.released else FRONTEND
    seeds, tally, faults = range(asked.seed, asked.seed + asked.nights), Counter(), 0
    for first in range(0, len(seeds), NIGHTS_IN_A_PUB):
        for report in play(folder / str(first), seeds[first : first + NIGHTS_IN_A_PUB], pages, asked.log):
            tally, faults = tally + report.tally, faults + len(report.faults)
        print_rates(tally)
    return 1 if faults else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), options()))
