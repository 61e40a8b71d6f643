from collections import defaultdict

from tests.server.access.bodies import good_bodies
from tests.server.access.permissions import ROWS
from tests.support.furnished import COMPLAINT, CONTACT, NOTE


def test_every_route_has_a_row(app):
    routes = {(method, rule.rule) for rule in app.url_map.iter_rules() for method in rule.methods}
    names = defaultdict(lambda: 1, L="/api/v1/leagues/a", W="/api/v1/leagues/a/weeks/1", G="/api/v1/games/1")
    match = app.url_map.bind("localhost").match
    paths = [(row.method, row.path.format_map(names).partition("?")[0]) for row in ROWS]
    tried = {(method, match(path, method, return_rule=True)[0].rule) for method, path in paths}
    assert {route for route in routes - tried if route[0] not in ("HEAD", "OPTIONS")} == set()


def test_each_caller_gets_the_answer_in_the_table(furnished):
    bodies, wrong = good_bodies(furnished.names), []
    for row in ROWS:
        for (caller, api), expected in zip(furnished.cast.items(), row.statuses, strict=True):
            answer = api.call(row.method, row.path.format_map(furnished.names), bodies.get(str(row)))
            if answer.status != expected:
                wrong.append(f"{row} as {caller}: {answer.status} {answer.content[:200]}")
            if row.method != "GET" and answer.status not in (401, 403):
                furnished.put_back()
    assert not wrong, "\n".join(wrong)


def test_a_refused_caller_changes_nothing(furnished):
    bodies, before = good_bodies(furnished.names), furnished.rows()
    for row in ROWS:
        for api, expected in zip(furnished.cast.values(), row.statuses, strict=True):
            if expected in (401, 403):
                api.call(row.method, row.path.format_map(furnished.names), bodies.get(str(row)))
    assert furnished.rows() == before


def test_only_organizers_can_read_contacts_complaints_notes_or_secrets(furnished):
    def all_that_is_read_by(caller):
        paths = [row.path.format_map(furnished.names) for row in ROWS if row.method == "GET"]
        paths.append(f"/api/v1/games/{furnished.names['ruled']}/history")
        results = [path for path in paths if path.startswith("/api/") and "openapi" not in path]
        return b"".join(furnished.cast[caller].call("GET", path).content for path in results).lower()

    def found_by(caller):
        read = all_that_is_read_by(caller)
        return [each for each in furnished.private if each.lower().encode() in read]

    assert set(found_by("co-organizer")) >= {CONTACT, COMPLAINT, NOTE, furnished.names["code"]}
    for outsider in ("stranger", "team's pass", "another league's co-organizer"):
        assert found_by(outsider) == []
