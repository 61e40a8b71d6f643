"""A test's server: `upcard serve`, on a clock that the test can move."""

import sys
from functools import partial
from pathlib import Path

from tests.support.clocks import ShiftedClock


def create(clock_path):
    """What each worker loads. Only workers import the application, or every start would pay for it twice."""
    import brotli

    from upcard.app import create_app
    from upcard.pages.asset import COMPRESSORS

    COMPRESSORS["br"] = partial(brotli.compress, quality=1)  # the best takes seconds, after every restart
    return create_app(clock=ShiftedClock(Path(clock_path)))


if __name__ == "__main__":
    from upcard.hosting.serving import serve

    port, workers, clock = sys.argv[1:]
    serve("127.0.0.1", int(port), int(workers), application=f"{__spec__.name}:create({clock!r})")
