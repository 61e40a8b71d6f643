import json

import gevent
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


def test_a_slow_reader_skips_to_the_newest(app, league, night, request):
    night.draw(1, "AB")
    events, card = request.getfixturevalue("events"), night.card(1, "A", "B")
    next(events)
    with app.test_client().get(f"{league.path}/events") as prompt:
        for _ in range(3):
            card.taps("a1").send()
        next(chunk for chunk in prompt.response if b'"score":{"a":3' in chunk)
        night.clock(1, "start")
        next(chunk for chunk in prompt.response if b'"room_clock":true' in chunk)
    assert '"room_clock":true' in next(events)


def test_a_reader_that_has_stalled_is_dropped(league, request, monkeypatch):
    monkeypatch.setattr(live, "STALL_SECONDS", 0)
    next(request.getfixturevalue("events"))
    with pytest.raises(BrokenPipeError):
        gevent.sleep(1)  # as the server does, while it cannot write


def test_a_tables_stream_carries_on_from_a_poll_and_is_silent_about_other_tables(app, league, night):
    night.draw(1, "AB", "CD")
    team = f"team={league.ids['A']}"
    held = league.api.get(f"{league.path}/changes?{team}")["id"]
    with app.test_client().get(f"{league.path}/changes/events?{team}&since={held}") as response:
        changes = (json.loads(chunk[6:])["change"] for chunk in response.response if chunk)
        assert next(changes) == {}
        night.card(1, "C", "D").taps("a4").send()
        night.card(1, "A", "B").taps("b2").send()
        assert next(changes)["week"]["rounds"]["0"]["games"]["0"]["score"] == {"b": [2]}
