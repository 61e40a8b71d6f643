"""Schemathesis makes requests from the document, and holds every answer to it."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.server.access.bodies import good_bodies
from tests.server.access.permissions import ROWS
from tests.support.matrix import IN_THE_MATRIX

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
# Of each operation, beside its good request. Set UPCARD_TEST_EXAMPLES for a longer search.
EXAMPLES = int(os.environ.get("UPCARD_TEST_EXAMPLES", 3 if IN_THE_MATRIX else 1))
ENDLESS = "/events"


@pytest.fixture
def document(app):
    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app)


def operations(document, furnished):
    """Each row's operation, with a path that names real things, so that a request gets past the 404."""
    match = furnished.app.url_map.bind("localhost").match
    for row in ROWS:
        path, _, query = row.path.format_map(furnished.names).partition("?")
        operation = path.startswith(("/api/", "/healthz")) and document.find_operation_by_path(
            row.method, path
        )
        if operation and not operation.path.endswith(ENDLESS):
            yield row, operation, match(path, row.method)[1], dict([query.split("=")] if query else [])


def check(case, furnished):
    headers = {"Authorization": f"Bearer {furnished.league.api.token}", "Accept-Encoding": "identity"}
    response = case.call(headers=headers)
    if case.method != "GET" and response.status_code not in (404, 422):
        furnished.put_back()
    case.validate_response(response, checks=CHECKS)
    return response


def test_the_document_is_valid_and_has_every_route(app, document):
    document.validate()
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith(("/api/", "/healthz"))]
    routes = sum(len(rule.methods - {"HEAD", "OPTIONS"}) for rule in rules if "openapi" not in rule.rule)
    assert len([each.ok() for each in document.get_all_operations()]) == routes


def test_good_requests_and_generated_ones_get_the_answers_that_it_describes(document, furnished):
    bodies, faults = good_bodies(furnished.names), []
    for row, operation, path, query in operations(document, furnished):

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(path_parameters=path))
        def generated(case):
            check(case, furnished)

        sent = {"body": bodies[str(row)]} if str(row) in bodies else {}
        if sent:
            sent["media_type"] = (
                "application/octet-stream" if isinstance(sent["body"], bytes) else "application/json"
            )
        try:
            good = check(operation.Case(path_parameters=path, query=query, **sent), furnished)
            assert good.status_code == row.statuses[4]
            if sent or operation.query:
                generated()
        except (AssertionError, schemathesis.errors.FailureGroup) as fault:
            faults.append(f"{row}: {[str(each) for each in getattr(fault, 'exceptions', [fault])]}")
    assert not faults, "\n\n".join(faults)
