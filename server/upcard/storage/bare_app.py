"""An application with a database and a clock, and no routes."""

from flask import Flask

from upcard.basics.settings import Settings
from upcard.basics.times import Clock, system_clock

from .database import connect


def bare_app(settings: Settings, clock: Clock = system_clock) -> Flask:
    """Enough for a use case to run in, with no routes."""
    app = Flask("upcard", static_folder=None)
    app.extensions.update({"upcard.settings": settings, "upcard.clock": clock})
    connect(app, settings.database)
    return app
