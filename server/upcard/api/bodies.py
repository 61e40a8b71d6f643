"""Reading a request's body, within the limits, and writing an answer's."""

import json
from typing import Any, NoReturn

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from upcard.basics import limits
from upcard.basics.refusals import Invalid

JSON, BYTES = "application/json", "application/octet-stream"
BINARY = {"type": "string", "format": "binary"}
TOO_DEEP = f"The body is nested more than {limits.JSON_DEPTH} deep."


def as_json(view: Any) -> bytes:
    return json.dumps(view, separators=(",", ":")).encode()


def whole_body() -> bytes:
    """The body's bytes, or a 413. Flask alone would silently cut a chunked body short at the limit."""
    body = request.get_data()
    if request.content_length is None and len(body) == request.max_content_length:
        raise RequestEntityTooLarge
    return body


def json_body() -> Any:
    """The body as JSON, whatever its content type: ignoring it would make a recorded draw a random one."""
    body = whole_body() or b"{}"
    try:
        value = json.loads(body, parse_constant=_not_a_number)
    except RecursionError:
        raise Invalid(TOO_DEEP, code="bad_json") from None
    except ValueError as error:
        raise Invalid(f"The body is not JSON: {error}.", code="bad_json") from None
    if _depth(value) > limits.JSON_DEPTH:
        raise Invalid(TOO_DEEP, code="bad_json")
    return value


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a number")


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, list | dict)]:
        depth += 1
        level = [inner for each in level for inner in (each.values() if isinstance(each, dict) else each)]
    return depth
