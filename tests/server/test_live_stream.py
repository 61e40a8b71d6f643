import json

import pytest

from upcard.api import live


@pytest.fixture
def events(app, league):
    response = app.test_client().get(f"{league.path}/events")
    assert response.mimetype == "text/event-stream"
    yield (chunk.decode() for chunk in response.response if chunk)
    response.close()


def status(event):
    return json.loads(event.removeprefix("data: "))["week"]["rounds"][0]["games"][0]["status"]


def test_an_event_on_connecting_after_a_change_and_at_a_deadline(night, clock, request):
    night.draw(1, "AB")
    night.clock(1, "start")
    events = request.getfixturevalue("events")
    assert status(next(events)) == "waiting"
    night.card(1, "A", "B").taps("a1").send()
    assert status(next(events)) == "playing"
    clock.advance(minutes=25)
    assert status(next(events)) == "time_up"


def test_a_quiet_stream_has_a_heartbeat(events, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0)
    next(events)
    assert next(events) == 'event: ping\ndata: {"now":"2027-01-12T00:00:00Z"}\n\n'


def test_there_is_no_stream_of_a_league_that_does_not_exist(stranger):
    assert stranger.refused(404, "GET", "/api/v1/leagues/nowhere/events")["code"] == "not_found"
