import io
import json

import pytest

from upcard.basics import limits


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def test_a_body_may_be_as_large_as_the_limit_and_no_larger(league):
    path, body = f"{league.path}/passes", b"{}".ljust(limits.BODY_BYTES)
    league.api.post(path, body)
    assert league.api.refused(413, "POST", path, body + b" ")["message"] == "This takes at most 256 kB."


@pytest.mark.parametrize(
    ("route", "start", "limit"),
    [("passes", b"{}", limits.BODY_BYTES), ("signups", b"Ann & Bo\nCy & Di\n", limits.SIGNUP_BYTES)],
)
def test_a_body_of_unstated_length_is_refused_and_not_cut_short(app, league, route, start, limit):
    answer = app.test_client().post(
        f"{league.path}/{route}",
        input_stream=io.BytesIO(start.ljust(limit + 1)),
        headers={"Authorization": f"Bearer {league.api.token}", "Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},
    )
    assert answer.json["error"]["message"] == f"This takes at most {limit // 1024} kB."


def test_json_may_be_nested_only_so_deep_even_where_it_is_ignored(night):
    card = night.card(1, "A", "B").taps("a1")
    assert card.send(later_release=nested(limits.JSON_DEPTH - 1))["stored"] == 1
    too_deep = card.next_version(later_release=nested(limits.JSON_DEPTH))
    assert (
        card.api.refused(422, "PUT", card.path, too_deep)["message"]
        == "The body is nested more than 64 deep."
    )


def test_a_name_may_be_only_so_long(league):
    league.add_team("x" * limits.NAME_LENGTH, ["Ann", "Bo"])
    body = {"name": "y" * (limits.NAME_LENGTH + 1), "players": ["Cy", "Di"]}
    assert "1 to 100 characters" in league.api.refused(422, "POST", f"{league.path}/teams", body)["message"]


def test_a_league_holds_only_so_many_teams(league, monkeypatch):
    monkeypatch.setattr(limits, "TEAMS", 5)
    league.add_team("E")
    body = {"name": "F", "players": ["Ann", "Bo"]}
    assert "at most 5 teams" in league.api.refused(422, "POST", f"{league.path}/teams", body)["message"]


def test_a_league_of_rotating_partners_holds_only_so_many_players(new_league, monkeypatch):
    monkeypatch.setattr(limits, "TEAMS", 2)
    league = new_league({"Ann": ["Ann"], "Cy": ["Cy"]}, partners="rotating")
    refusal = league.api.refused(422, "POST", f"{league.path}/teams", {"players": ["Bo"]})
    assert "at most 2 players" in refusal["message"]


def test_a_card_holds_only_so_many_lines(night):
    card = night.card(1, "A", "B")
    for _ in range(limits.SCORECARD_LINES):
        card.add(kind="misdeal")
    assert card.send()["stored"] == 1
    one_more = card.add(kind="misdeal").next_version()
    assert "at most 300 lines" in card.api.refused(422, "PUT", card.path, one_more)["message"]


def test_a_game_holds_only_so_many_cards_and_those_can_still_be_changed(night, monkeypatch):
    monkeypatch.setattr(limits, "SCORECARDS_IN_A_GAME", 2)
    first, second, third = (night.card(1, "A", "B").taps("a1") for _ in range(3))
    first.send()
    second.send()
    assert (
        "at most 2 scorecards" in third.api.refused(422, "PUT", third.path, third.next_version())["message"]
    )
    assert first.taps("b2").send()["game"]["score"] == {"a": 1, "b": 2}


def test_a_card_has_only_so_many_versions_and_keeps_the_last(night, monkeypatch):
    monkeypatch.setattr(limits, "SCORECARD_VERSIONS", 2)
    card = night.card(1, "A", "B")
    card.taps("a1").send()
    card.taps("a1").send()
    assert "at most 2" in card.api.refused(422, "PUT", card.path, card.taps("a1").next_version())["message"]
    assert night.game(1, "A")["score"] == {"a": 2, "b": 0}


def test_a_worker_holds_only_so_many_streams_and_polling_goes_on(app, league, night, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_STREAMS", 1)
    events = f"{league.path}/events"
    with app.test_client().get(events):
        assert league.api.call("GET", events).status == 503
        assert night.read()["number"] == 1
    assert league.api.call("GET", events).status == 200
