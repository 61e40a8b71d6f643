"""What a test server's workers load: Upcard, on a clock that the test can move."""

from gevent import monkey

monkey.patch_thread()  # Upcard makes locks as it loads. Each worker patches the rest

import gc
import os
from functools import partial
from pathlib import Path

import brotli
from sqlalchemy.orm import configure_mappers

from tests.support.clocks import ShiftedClock
from tests.support.signing_in import QUICK_HASH
from upcard.access import passwords
from upcard.api import live
from upcard.app import create_app
from upcard.pages.asset import COMPRESSORS

COMPRESSORS["br"] = partial(brotli.compress, quality=1)  # the best takes seconds, after every restart
live.POLL_SECONDS = 0.25  # only deadlines and other workers' changes wait for it
passwords.HASH_METHOD = QUICK_HASH
configure_mappers()
gc.freeze()
gc.set_threshold(50_000, 20, 100)


def create(clock_path):
    app = create_app(clock=ShiftedClock(Path(clock_path)))
    if folder := os.environ.get("FRONTEND_FOLDER"):
        app.config["FRONTEND_FOLDER"] = Path(folder)
    return app
