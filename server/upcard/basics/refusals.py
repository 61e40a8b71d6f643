"""Requests that Upcard turns down, each with a sentence for a person. Anything else raised is a bug."""

from collections.abc import Mapping
from typing import Any, ClassVar


class Refusal(Exception):
    status: ClassVar[int]
    code: str

    def __init__(self, message: str, *, code: str | None = None, fields: Mapping[str, Any] | None = None):
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.fields = fields or {}


class Unauthorized(Refusal):
    status, code = 401, "unauthorized"


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class NotFound(Refusal):
    status, code = 404, "not_found"


class Conflict(Refusal):
    status, code = 409, "conflict"


class NotYet(Conflict):
    """The last step has to wait, but what the request did before it is saved."""


class TooLarge(Refusal):
    status, code = 413, "too_large"


class Invalid(Refusal):
    status, code = 422, "invalid"


class TooOften(Refusal):
    status, code = 429, "too_often"


class Unavailable(Refusal):
    status, code = 503, "unavailable"
