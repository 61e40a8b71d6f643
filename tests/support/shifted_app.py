"""What a test server's workers load."""

from pathlib import Path

from tests.support.clocks import ShiftedClock
from upcard.app import create_app


def create(clock_path):
    return create_app(clock=ShiftedClock(Path(clock_path)))
