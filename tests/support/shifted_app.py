"""What a test server's workers load: Upcard, on a clock that the test can move."""

from functools import partial
from pathlib import Path

import brotli

from tests.support.clocks import ShiftedClock
from upcard.api import live
from upcard.app import create_app
from upcard.pages.asset import COMPRESSORS


def create(clock_path):
    COMPRESSORS["br"] = partial(brotli.compress, quality=1)  # the best takes seconds, after every restart
    live.POLL_SECONDS = 0.25  # only deadlines and other workers' changes wait for it
    return create_app(clock=ShiftedClock(Path(clock_path)))
