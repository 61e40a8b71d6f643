"""The JSON API: a module with a `route` for each resource, described at /api/v1/openapi.json."""

from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules
from typing import Any

from flask import Flask, Response
from flask_smorest import Api

from upcard.basics.times import now, stamp

from . import errors
from .addresses import CONVERTERS
from .describing import describe_what_routes_share
from .headers import harden
from .released_pages import hold_back_released_pages


def register(app: Flask) -> Api:
    app.config.update(
        API_TITLE="Upcard",
        API_VERSION=version("upcard"),
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX="/api/v1",
    )
    api = Upcard(app)
    describe_what_routes_share(api.spec)
    for name, converter in CONVERTERS.items():
        app.url_map.converters[name] = converter
        api.register_converter(converter, lambda each: each.described)
    for module in iter_modules(__path__):
        if routes := getattr(import_module(f".{module.name}", __name__), "route", None):
            api.register_blueprint(routes.blueprint)
    errors.register(app)
    hold_back_released_pages(app)
    app.after_request(_tell_the_time)
    app.after_request(harden)
    return api


def document() -> dict[str, Any]:
    """The OpenAPI document, with no install behind it."""
    described: dict[str, Any] = register(Flask("upcard")).spec.to_dict()
    return described


class Upcard(Api):  # type: ignore[misc]
    ERROR_SCHEMA = errors.ErrorSchema
    DEFAULT_ERROR_RESPONSE_NAME = None  # each route lists its own


def _tell_the_time(response: Response) -> Response:
    """Stamp an answer with the server's time, from which phones measure their own clock's error."""
    if response.mimetype == "application/json" or response.status_code == 304:
        response.headers["Upcard-Now"] = stamp(now())
    return response
