"""The one envelope that every error comes in."""

import logging
from collections.abc import Iterator, Mapping
from typing import Any

from flask import Flask, Response, request
from marshmallow import Schema, ValidationError, fields
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from upcard.basics.refusals import Conflict, Invalid, Refusal, TooLarge, Unavailable
from upcard.state.disk import full_disk_notice
from upcard.storage.errors import OUTAGES, DatabaseError
from upcard_engine import NotNow, RuleError

from .bodies import JSON, as_json

log = logging.getLogger(__name__)
FIELDS_NAMED = 3


class ErrorDetailSchema(Schema):
    code = fields.String(required=True)
    message = fields.String(required=True)
    details = fields.Dict(data_key="fields", required=True)


class ErrorSchema(Schema):
    error = fields.Nested(ErrorDetailSchema, required=True)


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(RuleError, _against_the_rules)
    app.register_error_handler(ValidationError, _badly_formed)
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(HTTPException, _from_flask)
    for outage in OUTAGES:
        app.register_error_handler(outage, _database_unavailable)


def _envelope(status: int, code: str, message: str, details: Mapping[str, Any]) -> Response:
    body = as_json({"error": {"code": code, "message": message, "fields": details}})
    response = Response(body, status, mimetype=JSON)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = str(details.get("retry_after", 2))
    return response


def _refused(refusal: Refusal) -> Response:
    return _envelope(refusal.status, refusal.code, refusal.message, refusal.fields)


def _against_the_rules(error: RuleError) -> Response:
    return _refused(Conflict(str(error)) if isinstance(error, NotNow) else Invalid(str(error)))


def _badly_formed(error: ValidationError) -> Response:
    messages = error.normalized_messages()  # type: ignore[no-untyped-call]
    causes = list(_causes(messages))
    return _refused(Invalid(" ".join(causes[:FIELDS_NAMED]), fields=messages))


def _causes(messages: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(messages, Mapping):
        for name, inner in messages.items():
            yield from _causes(inner, path if name == "_schema" else (*path, str(name)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _causes(inner, path)
    else:
        yield f"{'.'.join(path)}: {messages}" if path else str(messages)


def _too_large(_error: RequestEntityTooLarge) -> Response:
    return _refused(TooLarge(f"This takes at most {(request.max_content_length or 0) // 1024} kB."))


def _from_flask(error: HTTPException) -> Response:
    code = error.name.lower().replace(" ", "_")
    response = _envelope(error.code or 500, code, error.description or error.name, {})
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _database_unavailable(error: DatabaseError) -> Response:
    log.error("The database is unavailable: %s", getattr(error, "orig", error))
    notice = full_disk_notice()
    busy = "The database is busy or unavailable. Try again in a moment."
    return _refused(Unavailable(notice.message if notice else busy))
