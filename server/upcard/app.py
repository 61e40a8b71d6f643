"""The Flask application."""

from flask import Flask
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from upcard import api, pages
from upcard.actions.night.clock_jumps import watch_the_clock
from upcard.api.first_phone import notice_a_phone
from upcard.api.https import redirect_to_https
from upcard.api.live import Live
from upcard.api.request_log import log_request, note_the_start
from upcard.basics import limits
from upcard.basics.clock_watch import ClockWatch, uptime
from upcard.basics.settings import Settings
from upcard.basics.times import Clock, system_clock
from upcard.storage.bare_app import bare_app


def create_app(settings: Settings | None = None, clock: Clock = system_clock) -> Flask:
    settings = settings or Settings.from_environment()
    app = bare_app(settings, clock)
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES, COMPRESS_STREAMS=False)
    app.extensions["upcard.live"] = Live(app, clock)
    app.extensions["upcard.clock_watch"] = ClockWatch(clock, uptime if clock is system_clock else None)
    for first in (note_the_start, redirect_to_https, notice_a_phone, watch_the_clock):
        app.before_request(first)
    app.after_request(log_request)
    api.register(app)
    app.register_blueprint(pages.blueprint)
    Compress(app)
    if settings.proxies:
        # The visitor is as many places from the end of X-Forwarded-For as there are proxies.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)  # type: ignore[method-assign]
    return app
