"""The JSON API: a module of routes for each resource, described at /api/v1/openapi.json."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Flask, Response

from upcard.basics.times import now, stamp

from . import errors, released_pages
from .addresses import API, CONVERTERS
from .bodies import JSON, as_json
from .headers import harden
from .openapi import document
from .routing import ROUTES

for _module in iter_modules(__path__):  # importing one declares its routes
    if _module.name != "__main__":
        import_module(f".{_module.name}", __name__)


def register(app: Flask) -> None:
    app.url_map.converters.update(CONVERTERS)
    for each in ROUTES:
        app.add_url_rule(each.path, f"{each.method} {each.path}", each.serve, methods=[each.method])
    app.add_url_rule(f"{API}/openapi.json", "openapi", lambda: Response(as_json(document()), mimetype=JSON))
    errors.register(app)
    app.before_request(released_pages.answer_for_the_league)
    app.after_request(released_pages.watch_the_stream)
    app.after_request(_tell_the_time)
    app.after_request(harden)


def _tell_the_time(response: Response) -> Response:
    """Stamp an answer with the server's time, from which phones measure their own clock's error."""
    if response.mimetype == JSON or response.status_code == 304:
        response.headers["Upcard-Now"] = stamp(now())
    return response
