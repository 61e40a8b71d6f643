"""The Flask application."""

from flask import Flask
from flask_compress import Compress

from upcard import api, limits, pages
from upcard.live import Live
from upcard.settings import Settings
from upcard.storage.database import connect
from upcard.times import Clock, system_clock


def create_app(settings: Settings, clock: Clock = system_clock) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES, COMPRESS_STREAMS=False)
    app.extensions.update(
        {"upcard.settings": settings, "upcard.clock": clock, "upcard.live": Live(app, clock)}
    )
    connect(app, settings.database)
    api.register(app)
    app.register_blueprint(pages.blueprint)
    Compress(app)
    return app
