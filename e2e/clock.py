"""A browser's clock, which a test can move. Unlike Playwright's, it comes out again when the tab is wiped."""

from datetime import timedelta
from pathlib import Path

SCRIPT = Path(__file__).with_name("phone-clock.js").read_text()


def milliseconds(**time):
    return timedelta(**time) / timedelta(milliseconds=1)


def fit_clock(page, shift=timedelta()):
    """Before the page is opened. Gives the page."""
    page.context.add_init_script(f"window.initialShift = {shift.total_seconds() * 1000};\n{SCRIPT}")
    return page


def lives_through(page, **time):
    page.evaluate("(time) => { phone.move(time, time); phone.lock(false) }", milliseconds(**time))
