from dataclasses import replace
from functools import cache

import pytest

from tests.support.furnished import Furnished
from tests.support.signing_in import PASSWORD, browser, secret_of
from upcard.access.owner import password_link


@pytest.fixture
def console_secret(app):
    """The secret of a new link from the console."""

    def print_link():
        with app.app_context():
            return secret_of(password_link("http://localhost:8000"))

    return print_link


@pytest.fixture
def owners_browser(stranger, console_secret):
    theirs = browser(stranger)
    theirs.post("/api/v1/setup", {"secret": console_secret(), "name": "Olive", "password": PASSWORD})
    return theirs


@pytest.fixture
def restart_with(app, monkeypatch):
    """`restart_with(setup_code="...")`: as after a change on the host's settings page."""
    settings = app.extensions["upcard.settings"]
    return lambda **changes: monkeypatch.setitem(
        app.extensions, "upcard.settings", replace(settings, **changes)
    )


@pytest.fixture
def furnished(app):
    """Each install is furnished once, and put back as it was for every test."""
    furnished = _furnish(app)
    furnished.put_back()
    return furnished


_furnish = cache(Furnished)
