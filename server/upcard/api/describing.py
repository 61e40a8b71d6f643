"""What the OpenAPI document says of a route."""

from typing import Any

from apispec import APISpec
from marshmallow import Schema

from upcard.access.actors import Who

from .errors import ErrorSchema
from .guard import OWN_PAGE_HEADER, SIGN_IN_COOKIE
from .schemas.fields import PreviewSchema

JSON = "application/json"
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


def describe_what_routes_share(spec: APISpec) -> None:
    spec.components.security_scheme("bearer", {"type": "http", "scheme": "bearer"})
    about = f"Set by signing in. A write must also send the header `{OWN_PAGE_HEADER}: 1`."
    cookie = {"type": "apiKey", "in": "cookie", "name": SIGN_IN_COOKIE, "description": about}
    spec.components.security_scheme("cookie", cookie)
    for name, meaning in _REFUSALS.values():
        spec.components.response(name, {"description": meaning, "content": {JSON: {"schema": ErrorSchema}}})


def describe(
    method: str,
    path: str,
    who: Who,
    body: type[Schema] | None,
    query: type[Schema] | None,
    answer: type[Schema] | str,
    preview: type[Schema] | None,
    status: int,
) -> dict[str, Any]:
    shape = {"anyOf": [answer, preview]} if preview not in (None, answer) else answer
    content = {answer: {}} if isinstance(answer, str) else {JSON: {"schema": shape}}
    responses: dict[int, Any] = {status: {"description": "Success", "content": content}}
    writes, guarded, names_something = method != "GET", who is not Who.ANYONE, "<" in path
    if names_something and not writes and not guarded:
        responses[304] = {"description": "Unchanged, where the answer has an ETag."}
    possible = {
        401: guarded or writes,
        403: guarded or writes,
        404: names_something or writes,
        409: writes,
        413: writes,
        422: writes or query is not None,
        429: body is not None and not names_something,  # passwords and codes belong to no league
        503: True,
    }
    responses |= {code: _REFUSALS[code][0] for code, applies in possible.items() if applies}

    described: dict[str, Any] = {"responses": responses, "x-callers": _CALLERS[who]}
    if guarded:
        described["security"] = [{"bearer": []}, {"cookie": []}]
    if body:
        required = any(field.required for field in body().fields.values())
        described["requestBody"] = {"required": required, "content": {JSON: {"schema": body}}}
    if queries := [schema for schema in (query, preview and PreviewSchema) if schema]:
        described["parameters"] = [{"in": "query", "schema": schema} for schema in queries]
    return described
