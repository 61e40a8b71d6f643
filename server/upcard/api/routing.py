"""Declaring a route once: who may call it, what it takes and what it answers, for Flask and for OpenAPI."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from typing import Any, TypeVar

from flask import Response, request
from marshmallow import Schema

from upcard.access.actors import Who
from upcard.actions.previews import Change, Previewed
from upcard.state.lookups import slug_of_game

from .bodies import JSON, as_json, json_body
from .guard import admit
from .schemas.fields import ChangesSchema, PreviewSchema

Handler = TypeVar("Handler", bound=Callable[..., Any])
ROUTES: list["Route"] = []


@dataclass
class Route:
    """Declares a route, as the decorator of its handler.

    The handler gets the path's parts, `body` and `query` by name, and `slug` for a game too. It returns a
    view, which is sent as JSON, or a whole response. One that takes a `change` to do its work in
    also answers `?preview=true`.
    """

    method: str
    path: str
    who: Who
    answer: type[Schema] | str  # a schema or a media type
    body: type[Schema] | None = None
    query: type[Schema] | None = None
    preview: type[Schema] = ChangesSchema
    upload: dict[str, Any] | None = None  # a body that the handler reads itself: its schemas, by media type
    status: int = 200

    def __call__(self, handler: Handler) -> Handler:
        self.handler, self.previews = handler, "change" in signature(handler).parameters
        self._body, self._query = self.body() if self.body else None, self.query() if self.query else None
        ROUTES.append(self)
        return handler

    def serve(self, **arguments: Any) -> Response:
        if "game_id" in arguments:
            arguments["slug"] = slug_of_game(arguments["game_id"])
        admit(self.who, arguments.get("slug"))
        if self.previews:
            arguments["change"] = Change(arguments["slug"], PreviewSchema().load(request.args)["preview"])
        if self._query:
            arguments["query"] = self._query.load(request.args)
        if self._body:
            arguments["body"] = self._body.load(json_body())
        try:
            view = self.handler(**arguments)
        except Previewed as previewed:
            view = previewed.findings
        return view if isinstance(view, Response) else Response(as_json(view), self.status, mimetype=JSON)


route = Route
