from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from upcard.demo import night as pace
from upcard.demo.formats import FORMATS
from upcard.demo.league import set_up_league
from upcard.demo.night import Night


@pytest.fixture
def call(owner):
    return lambda method, path, body=None: owner.ok(method, f"/api/v1{path}", body)


@pytest.fixture
def small(new_league):
    """Five teams and short games, under the demo's slug. A is the visitor's team."""
    return new_league("ABCDE", name="Demo", target=3, games_per_night=2, regular_weeks=1)


@pytest.fixture
def steps(small, call, clock, monkeypatch):
    for wait, length in {"BREAK": 1, "WAIT_FOR_A_VISITOR": 3, "WAIT_FOR_THEIR_NEXT_HAND": 8}.items():
        monkeypatch.setattr(pace, wait, length)
    night = Night(call, small.ids["A"], Random(1))

    def take(count=300, until=None):
        for _ in range(count):
            night.step(clock())
            clock.advance(seconds=2)
            if until and until(night):
                return
        assert until is None, "it never happened"

    return take


def statuses(league):
    return [game["status"] for game in league.night().round(1)["games"]]


def test_the_league_opens_in_its_fifth_week_with_four_played_hand_by_hand(call):
    set_up_league(call, FORMATS["league"], datetime(2027, 1, 11, 20, tzinfo=UTC), Random(1))

    league = call("GET", "/leagues/demo")
    assert [week["status"] for week in league["weeks"]] == ["closed"] * 4 + ["open"] * 2
    assert (league["current_week"], league["weeks"][4]["date"]) == (5, "2027-01-11")
    weeks = [call("GET", f"/leagues/demo/weeks/{number}") for number in range(1, 5)]
    assert all(week["winner"] and not week["needs_attention"] for week in weeks)
    games = [game for week in weeks for round_ in week["rounds"] for game in round_["games"]]
    assert {"target", "time"} <= {game["ended_by"] for game in games}
    assert {line["kind"] for line in call("GET", f"/games/{games[0]['id']}")["lines"]} == {"hand"}


def test_a_progressive_night_plays_on_to_its_prizes(call, clock, monkeypatch):
    monkeypatch.setattr(pace, "BREAK", 0)
    monkeypatch.setattr(pace, "WAIT_FOR_A_VISITOR", 0)
    progressive = FORMATS["progressive"]
    short = replace(progressive, rules=progressive.rules | {"games_per_night": 2})
    ann = set_up_league(call, short, clock(), Random(1))
    night = Night(call, ann["id"], Random(1))
    for _ in range(60):
        night.step(clock())

    week = call("GET", "/leagues/demo/weeks/1")
    assert (ann["name"], week["status"], week["needs_attention"]) == ("Ann", "closed", [])
    assert [(len(each["games"]), len(each["byes"])) for each in week["rounds"]] == [(3, 2), (3, 2)]
    assert {game["ended_by"] for each in week["rounds"] for game in each["games"]} <= {"hands", "tiebreak"}
    assert [prize["for"] for prize in week["side_prizes"] if prize["teams"]] == ["most_loners", "last"]


def test_left_alone_it_plays_on_to_a_champion(small, steps):
    steps(until=lambda night: night.season_is_over)
    assert small.api.get(f"{small.path}/playoffs")["champion"] in small.ids.values()
    assert [small.night(number).read()["status"] for number in (1, 2)] == ["closed", "closed"]
    assert small.ids["A"] not in small.night().read()["had_bye"]


def test_a_draw_is_left_on_the_board_long_enough_to_watch(small, steps):
    steps(until=lambda _: statuses(small))
    steps(5)
    assert small.night().round(1)["clock"] is None
    assert statuses(small) == ["waiting", "waiting"]

    steps(1)
    assert small.night().round(1)["clock"]


def test_the_visitors_table_is_left_free_until_it_goes_quiet(small, steps):
    night = small.night()
    steps(until=lambda _: "final" in statuses(small))
    game = night.game(1, "A")
    assert game["status"] == "waiting"

    visitor = night.card(1, *map(small.name, game["teams"].values())).taps("a1")
    (first_hand,) = visitor.send()["game"]["lines"]
    steps(8)
    assert list(night.game(1, "A")["seen"]) == [visitor.id]

    steps(until=lambda _: statuses(small) == ["final", "final"])
    assert night.game(1, "A")["lines"][0] == first_hand
    assert night.notices() == []


def test_bots_stop_for_a_pause_and_agree_the_score_when_time_is_called(small, steps):
    night = small.night()
    night.draw(1, "AB", "CD", bye="E")
    night.clock(1, "start")
    night.card(1, "C", "D").taps("a1").send()
    night.clock(1, "pause")
    steps(3)
    assert night.game(1, "C")["score"] == {"a": 1, "b": 0}

    night.clock(1, "resume")
    small.clock.advance(minutes=30)
    steps(1)
    game = night.game(1, "C")
    assert (game["status"], game["ended_by"], game["score"]) == ("final", "time", {"a": 1, "b": 0})
