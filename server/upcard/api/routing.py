"""Declaring a route once: who may call it, what it takes and what it answers, for Flask and for OpenAPI."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, TypeVar

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from upcard.access.actors import Who
from upcard.actions.leagues import current_revision
from upcard.actions.previews import Change, Previewed
from upcard.state.lookups import slug_of_game

from .bodies import json_body
from .describing import JSON, describe
from .guard import admit
from .schemas.fields import ChangesSchema, PreviewSchema
from .views.published import Build, as_json, published

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Routes:
    """One resource's. A module that has `route = Routes("teams")` is found and served."""

    def __init__(self, name: str) -> None:
        self.blueprint = Blueprint(name, __name__)

    def __call__(
        self,
        method: str,
        path: str,
        who: Who,
        *,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        answer: type[Schema] | str,
        preview: type[Schema] = ChangesSchema,
        status: int = 200,
    ) -> Callable[[Handler], Handler]:
        """The handler gets the path's parts, `body` and `query` by name, and `slug` for a game too.

        It returns a view, which is sent as JSON, or a whole response. `answer` is its schema or media type.

        One that takes a `change` to do its work in also answers `?preview=true`, in the shape of `preview`.
        """

        def declare(handler: Handler) -> Handler:
            offered = preview if "change" in signature(handler).parameters else None
            handle = _serving(handler, who, body, query, offered is not None, status)
            described = describe(method, path, who, body, query, answer, offered, status)
            self.blueprint.route(path, methods=[method])(self.blueprint.doc(**described)(handle))
            return handler

        return declare


def _serving(
    handler: Callable[..., Any],
    who: Who,
    body: type[Schema] | None,
    query: type[Schema] | None,
    previews: bool,
    status: int,
) -> Callable[..., Response]:
    body_schema, query_schema = body() if body else None, query() if query else None

    @wraps(handler)
    def handle(**arguments: Any) -> Response:
        if "game_id" in arguments:
            arguments["slug"] = slug_of_game(arguments["game_id"])
        admit(who, arguments.get("slug"))
        if previews:
            arguments["change"] = Change(arguments["slug"], PreviewSchema().load(request.args)["preview"])
        if query_schema:
            arguments["query"] = query_schema.load(request.args)
        if body_schema:
            arguments["body"] = body_schema.load(json_body())
        try:
            result = handler(**arguments)
        except Previewed as previewed:
            result = previewed.findings
        return result if isinstance(result, Response) else Response(as_json(result), status, mimetype=JSON)

    return handle


def tagged(slug: str, name: str, build: Build) -> Response:
    """A public answer with an ETag. An unchanged one costs a single small query."""
    revision = current_revision(slug)
    if request.if_none_match.contains_weak(f"{name}-{revision}"):
        response = Response(status=304)
    else:
        revision, body = published(slug, revision, name, build)
        response = Response(body, mimetype=JSON)
    response.headers.update({"ETag": f'W/"{name}-{revision}"', "Cache-Control": "no-cache"})
    return response
