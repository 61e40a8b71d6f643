"""Whatever holds for every route that takes `?preview=true`."""

from tests.server.access.bodies import good_bodies
from tests.server.access.permissions import ROWS
from tests.support.contract import operation_of


def previews(method, path):
    return any(each["name"] == "preview" for each in operation_of(method, path).get("parameters", ()))


def writes(furnished):
    """Each row that writes, with its path and a good body."""
    bodies = good_bodies(furnished.names)
    return [
        (row, row.path.format_map(furnished.names), bodies.get(str(row)))
        for row in ROWS
        if row.method != "GET"
    ]


def test_a_preview_saves_nothing_and_is_refused_only_if_the_change_would_be(furnished):
    furnished.league.night(2).read()  # a deadline has passed, and whoever reads first records that
    before = furnished.rows()
    previewed = [(row, path, body) for row, path, body in writes(furnished) if previews(row.method, path)]
    assert len(previewed) > 10
    for row, path, body in previewed:
        answer = furnished.league.api.call(
            row.method, f"{path}{'&' if '?' in path else '?'}preview=true", body
        )
        assert answer.status == row.statuses[4], row
        assert furnished.rows() == before, row
