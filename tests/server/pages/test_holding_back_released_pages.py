import pytest

TABLE, BOARD = ({"Referer": f"http://localhost/{page}", "X-Upcard": "1"} for page in ("table", "l/x/board"))


def events(app, league, headers):
    with app.test_client().get(f"{league.path}/events", headers=headers) as response:
        return next((each for each in response.iter_encoded() if each.startswith(b"data: ")), None)


@pytest.mark.parametrize("rules", [{"hands_per_game": 8}, {"ties": "stand"}, {"partners": "rotating"}])
def test_a_released_page_cannot_read_a_league_that_it_would_score_wrongly(app, new_league, stranger, rules):
    league = new_league("", **rules)
    assert stranger.call("GET", league.path, headers=TABLE).json["name"] == "Update Upcard to keep score"
    assert stranger.call("GET", league.path, headers=BOARD).json["error"]["code"] == "update_needed"
    assert events(app, league, {"Referer": TABLE["Referer"]}) is None

    for others in ({}, {"X-Upcard": "1"}, {**TABLE, "X-Upcard": "2"}):
        assert stranger.call("GET", league.path, headers=others).json["name"] == "Test League"
    assert events(app, league, {})


def test_it_reads_any_other_as_before(app, new_league, stranger):
    league = new_league(rank_by="points", seating="no_repeats")
    assert stranger.call("GET", league.path, headers=TABLE).json == stranger.get(league.path)
    assert events(app, league, {"Referer": TABLE["Referer"]})
