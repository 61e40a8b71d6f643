import pytest

from tests.support.seasons import play, records
from tests.support.signing_in import co_organizer

pytestmark = pytest.mark.both_databases


def test_a_league_with_results_goes_only_after_a_warning_and_takes_nothing_else(league, new_league):
    other = new_league(name="Other")
    play(other, 1)
    game = play(league, 1).game(1, "A")
    table = league.api.holding(league.issue_pass()["token"])
    spring = league.api.post(f"{league.path}/next-season", {"name": "Spring", "first_night": "2027-03-01"})

    refusal = league.api.refused(409, "DELETE", league.path)
    league.api.delete(f"{league.path}?force=true")

    assert refusal["message"] == "Test League has results from 1 night, which would be lost for good."
    league.api.refused(404, "GET", league.path)
    league.api.refused(404, "GET", f"/api/v1/games/{game['id']}")
    table.refused(401, "GET", "/api/v1/pass")
    assert league.api.get(f"/api/v1/leagues/{spring['slug']}")["previous"] is None
    assert records(other)["A"] == (2, 0)


def test_one_that_never_played_just_goes_with_its_co_organizers_sign_in(league):
    sam = co_organizer(league)

    league.api.delete(league.path)

    assert league.api.get("/api/v1/leagues") == {"leagues": []}
    sam.refused(401, "GET", "/api/v1/leagues")
