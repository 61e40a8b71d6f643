"""Whatever holds for every route that takes `?preview=true`."""

from tests.server.access.bodies import good_bodies
from tests.server.access.permissions import ROWS
from tests.support.contract import operation_of
from upcard.api.views.notices import REQUESTS, WITHOUT_A_PREVIEW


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


def test_a_notice_says_truly_which_of_its_choices_have_a_preview():
    """A route that has none would ignore `?preview=true`, and make the change."""
    league = "/api/v1/leagues/x"
    parts = {"league": league, "week": f"{league}/weeks/1", "game": "/api/v1/games/1", "round": 1}
    for action, (method, template) in REQUESTS.items():
        path = template.format(**parts, scorecard="key", teams=[1])
        assert previews(method, path) == (action not in WITHOUT_A_PREVIEW), action


# These are the night itself, or answer a question that the organizer has just been shown.
NEED_NO_PREVIEW = {
    "PUT {W}/rounds/1/scorecards/{card}": "a table's hand",
    "POST {W}/close": "GET {W}/closing is its preview",
    "POST {L}/teams": "a new team's own row; nobody else's changes",
    "POST {L}/singles/pairs": "likewise",
    "DELETE {L}?force=true": "its 409 says what would be lost",
}


def results(furnished):
    """Every figure, winner, seed and prize, without the names, which can change freely."""
    api, path = furnished.league.api, furnished.league.path
    season = api.call("GET", f"{path}/standings")
    if season.status == 404:
        return None
    figures = ("team", "rank", "wins", "losses", "points_for", "points_against", "eligible")
    return (
        sorted([row[figure] for figure in figures] for row in season.json["standings"]),
        api.get(f"{path}/playoffs")["seeds"],
        [(prize["key"], prize["stands"]) for prize in api.get(f"{path}/prizes")["prizes"]],
    )


def test_a_route_that_changes_standings_seeds_or_prizes_has_a_preview(furnished):
    before, unannounced = results(furnished), []
    for row, path, body in writes(furnished):
        if "/leagues/" in path or "/games/" in path:
            if previews(row.method, path) or str(row) in NEED_NO_PREVIEW:
                continue
            furnished.league.api.call(row.method, path, body)
            if results(furnished) != before:
                unannounced.append(str(row))
            furnished.put_back()
    assert unannounced == [], "Give their handlers a `change`"
