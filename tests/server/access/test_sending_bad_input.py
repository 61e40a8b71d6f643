"""Every route, with each part of a good request swapped for something that it should never hold."""

import json
import re

import pytest

from tests.server.access.bodies import good_bodies
from tests.server.access.permissions import ROWS
from upcard.basics import limits

# Each is a list of texts, of times, of numbers and of shapes. The two databases take the first differently.
HARD_TO_STORE = (
    ["nul\x00byte", "lone\ud800surrogate", "x" * 5000],
    ["0001-01-01", "9999-12-31", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"],
    [2**31 - 1, 2**63],
    [],
)
NONSENSE = (
    ["", "ǅİ🃏\u202e"],
    ["2027-02-30"],
    [-1, 0, 10**400, 1e308, 1.5],
    [None, True, "1", [], [[]], {}, {"\x00\ud800": None}],
)
WHOLE_BODIES = [
    b"[" * 100_000,
    b'{"name":' * 500 + b"1" + b"}" * 500,
    b'{"name": NaN}',
    b'{"name": 1e999}',
    b'{"name": ' + b"9" * 5000 + b"}",
    b"\xff\xfe\x00",
    b"null",
    b"x" * (limits.SIGNUP_BYTES + 1),
]
PATH_PARTS = ["%00", "%ED%A0%80", "0", "999999999", "9" * 30, "x" * 5000]


def spoiled(value, spoilers):
    """Each copy of a JSON value that has one part spoiled."""
    texts, times, numbers, shapes = spoilers
    if isinstance(value, dict):
        yield from ({**value, key: bad} for key, inner in value.items() for bad in spoiled(inner, spoilers))
    elif isinstance(value, list):
        yield from ([bad, *value[1:]] for bad in spoiled(value[0], spoilers))
        yield value * 2
    elif isinstance(value, str):
        yield from texts + (times if value[:4].isdecimal() else [])
    elif not isinstance(value, bool):
        yield from numbers
    yield from shapes


def survives(furnished, method, path, body):
    answer = furnished.league.api.call(method, path, body)
    assert answer.status < 500, (method, path[:200], ascii(body)[:500])
    if answer.status >= 400:
        assert answer.json["error"]["message"].strip()
    elif method != "GET" and body is not None:
        # What was taken in must also come out again.
        assert furnished.league.api.call("GET", furnished.names["W"]).status == 200
    if method != "GET" and answer.status not in (404, 413, 422):
        furnished.put_back()
    return answer.status


@pytest.mark.parametrize(
    "spoilers",
    [
        pytest.param(HARD_TO_STORE, marks=pytest.mark.both_databases),
        NONSENSE,
    ],
    ids=["hard", "nonsense"],
)
def test_spoiled_fields(furnished, spoilers):
    for route, body in good_bodies(furnished.names).items():
        method, path = route.format_map(furnished.names).split()
        for bad in [] if isinstance(body, bytes) else spoiled(body, spoilers):
            survives(furnished, method, path, json.dumps(bad).encode())


def test_bodies_that_are_not_the_json_they_should_be(furnished):
    for route in good_bodies(furnished.names):
        method, path = route.format_map(furnished.names).split()
        for bad in WHOLE_BODIES:
            status = survives(furnished, method, path, bad)
            assert status in (413, 422) or path.endswith("/signups"), (route, bad[:40])


def query_names(document, app, method, path):
    rule, _ = app.url_map.bind("localhost").match(path, method, return_rule=True)
    operation = (
        document["paths"].get(re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule), {}).get(method.lower(), {})
    )
    return [each["name"] for each in operation.get("parameters", [])]


@pytest.mark.both_databases
def test_spoiled_addresses(furnished, stranger):
    bodies, document = good_bodies(furnished.names), stranger.get("/api/v1/openapi.json")
    for row in ROWS:
        path, body = row.path.format_map(furnished.names), bodies.get(str(row))
        if not path.startswith("/api/"):
            continue
        parts = path.partition("?")[0].split("/")
        last = max((place for place, part in enumerate(parts) if part not in row.path.split("/")), default=0)
        for bad in PATH_PARTS if last else []:
            survives(furnished, row.method, "/".join([*parts[:last], bad, *parts[last + 1 :]]), body)
        for name in query_names(document, furnished.app, row.method, "/".join(parts)):
            for bad in [*PATH_PARTS, "-1"]:
                survives(furnished, row.method, f"{'/'.join(parts)}?{name}={bad}", body)


@pytest.mark.both_databases
def test_spoiled_headers(furnished, stranger):
    for text in ["\x00", "\xff\xfe", "x" * 8000, '"']:
        for headers in [
            {"Authorization": f"Bearer pass_{text}"},
            {"Authorization": f"Bearer {text}"},
            {"Cookie": f"upcard_sign_in={text}; upcard_browser={text}", "User-Agent": text, "X-Upcard": "1"},
        ]:
            assert stranger.call("GET", "/api/v1/pass", headers=headers).status == 401
            assert stranger.call("POST", "/api/v1/passes/redeem", {"code": "A"}, headers).status == 404


def test_a_host_too_long_for_a_qr_code(league):
    assert (
        league.api.call("GET", f"{league.path}/qr.svg", headers={"Host": "a." * 2000 + "org"}).status == 422
    )
