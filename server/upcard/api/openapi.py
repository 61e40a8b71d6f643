"""The OpenAPI document, made from the routes and their schemas."""

import re
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from upcard.access.actors import Who

from .addresses import CONVERTERS
from .bodies import JSON
from .errors import ErrorSchema
from .guard import OWN_PAGE_HEADER, SIGN_IN_COOKIE
from .routing import ROUTES, Route
from .schemas.fields import PreviewSchema

_PATH_PART = re.compile(r"<(?:(\w+):)?(\w+)>")
_CALLERS = {
    Who.ANYONE: "Anyone may call this.",
    Who.SCORER: "For a pass of the league, or its organizers.",
    Who.ORGANIZER: "For the owner and the league's co-organizers.",
    Who.OWNER: "For the owner alone.",
}
_REFUSALS = {
    401: ("Unauthorized", "No pass, sign-in, password or link, or one that is not good."),
    403: ("Forbidden", "The caller may not do this, or the request came from another site."),
    404: ("NotFound", "Something that the request names does not exist."),
    409: ("Conflict", "It makes no sense as things stand."),
    413: ("TooLarge", "The body is over a limit."),
    422: ("Invalid", "The input is malformed, over a limit or against the rules."),
    429: ("TooOften", "Too many wrong guesses. Wait for Retry-After seconds."),
    503: ("Unavailable", "The server or its database is busy or down. Try again."),
}


@cache
def document() -> dict[str, Any]:
    spec = APISpec("Upcard", version("upcard"), "3.1.0", [MarshmallowPlugin()])
    spec.components.security_scheme("bearer", {"type": "http", "scheme": "bearer"})
    about = f"Set by signing in. A write must also send the header `{OWN_PAGE_HEADER}: 1`."
    cookie = {"type": "apiKey", "in": "cookie", "name": SIGN_IN_COOKIE, "description": about}
    spec.components.security_scheme("cookie", cookie)
    for name, meaning in _REFUSALS.values():
        spec.components.response(name, {"description": meaning, "content": {JSON: {"schema": ErrorSchema}}})
    for each in ROUTES:
        parts = [_path_part(*found) for found in _PATH_PART.findall(each.path)]
        path = _PATH_PART.sub(r"{\2}", each.path)
        spec.path(path, operations={each.method.lower(): _operation(each)}, parameters=parts)
    return spec.to_dict()


def _path_part(converter: str, name: str) -> dict[str, Any]:
    schema = CONVERTERS[converter].described if converter else {"type": "string", "minLength": 1}
    return {"in": "path", "name": name, "required": True, "schema": schema}


def _operation(of: Route) -> dict[str, Any]:
    summary, _, more = str(getdoc(of.handler)).partition("\n\n")
    resource = of.handler.__module__.rpartition(".")[2].replace("_", "-")
    operation: dict[str, Any] = {"summary": summary, "description": more, "tags": [resource]}
    operation |= {"responses": _responses(of), "x-callers": _CALLERS[of.who]}
    if of.who is not Who.ANYONE:
        operation["security"] = [{"bearer": []}, {"cookie": []}]
    if of.body:
        required = any(field.required for field in of.body().fields.values())
        operation["requestBody"] = {"required": required, "content": {JSON: {"schema": of.body}}}
    if of.upload:
        operation["requestBody"] = {"content": {kind: {"schema": each} for kind, each in of.upload.items()}}
    queries = filter(None, [of.query, of.previews and PreviewSchema])
    operation["parameters"] = [{"in": "query", "schema": schema} for schema in queries]
    return {key: value for key, value in operation.items() if value}


def _responses(of: Route) -> dict[int, Any]:
    shape = {"anyOf": [of.answer, of.preview]} if of.previews and of.preview is not of.answer else of.answer
    content = {of.answer: {}} if isinstance(of.answer, str) else {JSON: {"schema": shape}}
    responses: dict[int, Any] = {of.status: {"description": "Success", "content": content}}
    writes, guarded, names_something = of.method != "GET", of.who is not Who.ANYONE, "<" in of.path
    if names_something and not writes and not guarded:
        responses[304] = {"description": "Unchanged, where the answer has an ETag."}
    possible = {
        401: guarded or writes,
        403: guarded or writes,
        404: names_something or writes,
        409: writes,
        413: writes,
        422: writes or of.query is not None,
        429: of.body is not None and not names_something,  # passwords and codes belong to no league
        503: True,
    }
    return responses | {code: _REFUSALS[code][0] for code, applies in possible.items() if applies}
