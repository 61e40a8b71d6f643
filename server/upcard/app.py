"""The Flask application."""

from functools import partial

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from upcard import api, pages
from upcard.api import request_log
from upcard.api.live import Live
from upcard.basics import limits
from upcard.basics.settings import Settings
from upcard.basics.times import Clock, system_clock
from upcard.storage.bare_app import bare_app

SMALL_ANSWER_BYTES = 2800  # two packets


def create_app(settings: Settings | None = None, clock: Clock = system_clock) -> Flask:
    settings = settings or Settings.from_environment()
    app = bare_app(settings, clock)
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES, COMPRESS_STREAMS=False, COMPRESS_REGISTER=False)
    app.extensions["upcard.live"] = Live(app, clock)
    request_log.register(app)
    api.register(app)
    app.register_blueprint(pages.blueprint)
    app.after_request(partial(_compressed, Compress(app)))
    if settings.proxies:
        # Each proxy adds to X-Forwarded-For, but replaces X-Forwarded-Proto.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)  # type: ignore[method-assign]
    return app


def _compressed(compress: Compress, response: Response) -> Response:
    """A scorecard's receipt is not worth the time, and a 304 has no body."""
    small_receipt = request.method == "PUT" and (response.content_length or 0) <= SMALL_ANSWER_BYTES
    if small_receipt or response.status_code == 304:
        return response
    compressed: Response = compress.after_request(response)
    return compressed
