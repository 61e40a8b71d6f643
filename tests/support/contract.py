"""Holding an answer to the OpenAPI document. `Api.call` does so for every answer that a test gets."""

import json
from functools import cache
from urllib.parse import urlsplit

import jsonschema_rs
from werkzeug.exceptions import HTTPException
from werkzeug.routing import Map, Rule

from upcard.api.openapi import document

JSON, STREAM = "application/json", "text/event-stream"
LEAGUE = "/api/v1/leagues/{slug}"
PARTS = {name.lower(): {"$ref": f"#/components/schemas/{name}"} for name in ("League", "Week")}
EVENTS = {
    f"{LEAGUE}/changes/events": {"$ref": "#/components/schemas/Update"},
    f"{LEAGUE}/events": {"required": ["now", "revision", "league", "week"], "properties": PARTS},
}


@cache
def served_document():
    return json.loads(json.dumps(document()))


def operation_of(method, path):
    route, _ = _routes().match(urlsplit(path).path, method)
    return served_document()["paths"][route][method.lower()]


def check_answer(method, path, answer):
    """Fails on a field that is missing, undeclared or of the wrong type."""
    is_a_stream = answer.headers.get("Content-Type", "").startswith(STREAM)
    content = answer.content.partition(b"data: ")[2] if is_a_stream else answer.content
    if not (is_a_stream or answer.headers.get("Content-Type") == JSON) or not content.startswith(b"{"):
        return  # not JSON, or empty, or compressed
    try:
        route, _ = _routes().match(urlsplit(path).path, method)
    except HTTPException:
        return  # not a route of the API
    body = json.loads(content)
    if answer.status >= 400:  # it may quote a lone surrogate, which the validator cannot take
        body = json.loads(json.dumps(body, ensure_ascii=False).encode(errors="replace"))
    faults = _validator(route, method, answer.status).iter_errors(body)
    described = [f"{fault.instance_path}: {fault.message[-300:]}" for fault in faults]
    assert not described, f"The answer to {method} {path} breaks its schema: " + "; ".join(described[:5])


@cache
def _routes():
    return Map(
        Rule(
            path.replace("{", "<").replace("}", ">"),
            endpoint=path,
            methods=operations.keys() - {"parameters"},
        )
        for path, operations in served_document()["paths"].items()
    ).bind("localhost")


@cache
def _validator(route, method, status):
    if status >= 400:
        schema = {"$ref": "#/components/schemas/Error"}
    elif route in EVENTS:
        schema = EVENTS[route]
    else:
        responses = served_document()["paths"][route][method.lower()]["responses"]
        schema = responses[str(status)]["content"][JSON]["schema"]
    # A request's line may have unknown fields, but an answer's may not.
    schemas = served_document()["components"]["schemas"]
    closed = {name: {**each, "additionalProperties": False} for name, each in schemas.items()}
    return jsonschema_rs.Draft202012Validator(
        {**schema, "components": {"schemas": closed}}, validate_formats=True
    )
