"""A program written against the released OpenAPI document goes on working.

What is compared is what goes over the wire: the names of schemas and handlers are free to change.
"""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from openapi_spec_validator import validate

from tests.support.contract import served_document

RELEASED = json.loads(Path(__file__).with_name("openapi-1.0.0.json").read_text(encoding="utf-8"))
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def schemas_of(document):
    """Yields (place, whether the caller sends it, schema) for every part of every call, however deep."""

    def resolved(node):
        if "$ref" not in node:
            return node
        _, _, section, name = node["$ref"].split("/")
        return document["components"][section][name]

    def walk(place, sent, schema):
        schema = resolved(schema)
        yield place, sent, schema
        for each in schema.get("anyOf", ()):
            yield from walk(place, sent, each)
        for name, each in schema.get("properties", {}).items():
            yield from walk(f"{place}.{name}", sent, each)
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                yield from walk(f"{place}[]", sent, schema[key])

    def contents(place, sent, message):
        yield place, sent, {"required": ["body"] if message.get("required") else []}
        for media_type, content in message.get("content", {}).items():
            yield from walk(f"{place} {media_type} ", sent, content.get("schema", {}))

    for path, operations in document["paths"].items():
        for method in operations.keys() - {"parameters"}:
            call, operation = f"{method.upper()} {path}", operations[method]
            query = operation.get("parameters", ())
            needed = [each["name"] for each in query if each.get("required")]
            named = {each["name"]: each["schema"] for each in query}
            yield from walk(f"{call} query ", True, {"properties": named, "required": needed})
            yield from contents(f"{call} request", True, operation.get("requestBody", {}))
            for status, response in operation["responses"].items():
                yield from contents(f"{call} {status}", False, resolved(response))


def types_of(schema):
    types = schema.get("type", [])
    return {types} if isinstance(types, str) else set(types)


def by_place(document):
    """Where a place has alternatives, they are merged."""
    places = {}
    for place, sent, schema in schemas_of(document):
        known = places.setdefault(place, {"sent": sent, "types": set(), "required": set(), "enum": set()})
        known["types"] |= types_of(schema)
        known["required"] |= set(schema.get("required", ()))
        known["enum"] |= set(schema.get("enum", ()))
        known |= {bound: schema[bound] for bound in LOWER_BOUNDS + UPPER_BOUNDS if bound in schema}
    return places


def request_breaks(old, new):
    if needed := new["required"] - old["required"]:
        yield f"now needs {sorted(needed)}"
    if refused := old["types"] - new["types"]:
        yield f"no longer takes {sorted(refused)}"
    if new["enum"] and not old["enum"]:
        yield "now takes only some values"
    for bound in LOWER_BOUNDS:
        if bound in new and new[bound] > old.get(bound, float("-inf")):
            yield f"has a tighter {bound}"
    for bound in UPPER_BOUNDS:
        if bound in new and new[bound] < old.get(bound, float("inf")):
            yield f"has a tighter {bound}"


def answer_breaks(old, new):
    if optional := old["required"] - new["required"]:
        yield f"may now lack {sorted(optional)}"
    if strange := new["types"] - old["types"]:
        yield f"may now be {sorted(strange)}"


def breaks(released, today):
    places = by_place(today)
    for place, old in by_place(released).items():
        new = places.get(place)
        if new is None:
            if place.removesuffix("[]") + ".from" not in places:  # a draw's `trade` now names its two keys
                yield f"{place} has gone"
            continue
        if new["enum"] and (lost := old["enum"] - new["enum"]):
            yield f"{place} has lost {sorted(lost)}"
        yield from (
            f"{place} {fault}" for fault in (request_breaks if old["sent"] else answer_breaks)(old, new)
        )


def test_the_document_is_valid_openapi():
    validate(served_document())


def test_nothing_released_has_gone_or_asks_more_of_its_caller():
    assert list(breaks(RELEASED, served_document())) == []


@pytest.mark.parametrize(
    ("schema", "edit", "fault"),
    [
        ("Game", lambda game: game["properties"].pop("winner"), ".winner has gone"),
        ("Game", lambda game: game["properties"]["status"]["enum"].remove("final"), "has lost ['final']"),
        ("Game", lambda game: game["properties"]["id"].update(type="string"), "may now be ['string']"),
        ("Scorecard", lambda card: card["required"].append("seen"), "now needs ['seen']"),
        ("Scorecard", lambda card: card["properties"]["lines"].update(maxItems=9), "has a tighter maxItems"),
    ],
)
def test_the_comparison_finds_a_break(schema, edit, fault):
    broken = deepcopy(RELEASED)
    edit(broken["components"]["schemas"][schema])
    found = list(breaks(RELEASED, broken))
    assert found
    assert all(each.endswith(fault) for each in found)
