import pytest


@pytest.fixture
def started(night):
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    return night


def deadlines(round_):
    return [(each["deadline"] or "none")[-9:-4] or None for each in (round_, *round_["games"])]


def test_the_organizer_can_say_when_the_room_began(night):
    round_ = night.clock(1, "start", at="2027-01-11T18:50:00-05:00")
    assert (round_["deadline"], round_["clock"]["break_ends_at"]) == (
        "2027-01-12T00:15:00Z",
        "2027-01-12T00:20:00Z",
    )


def test_there_is_no_deadline_while_paused(started, clock):
    clock.advance(minutes=10)
    paused = started.clock(1, "pause")
    assert (deadlines(paused), paused["clock"]["seconds_left"]) == ([None] * 3, 900)
    clock.advance(minutes=30)
    assert deadlines(started.clock(1, "resume")) == ["00:55"] * 3


def test_minutes_for_all_or_for_one_table_and_ending_every_table(started, clock):
    started.clock(1, "add", minutes=2)
    assert deadlines(started.clock(1, "add", minutes=5, game=started.game(1, "C")["id"])) == [
        "00:27",
        "00:27",
        "00:32",
    ]
    clock.advance(minutes=20)
    assert deadlines(started.clock(1, "end")) == ["00:20"] * 3


def test_a_hand_counts_by_when_it_was_entered_not_by_when_it_arrived(started, clock):
    card = started.card(1, "A", "B").taps("a1 b2")
    clock.advance(minutes=27)
    card.taps("a4")
    clock.advance(hours=1)
    game = card.send()["game"]
    assert (game["score"], game["status"], started.notices()) == ({"a": 1, "b": 2}, "time_up", ["late_hands"])


def test_added_time_reopens_a_game_and_its_late_hands_count(started, clock):
    card = started.card(1, "A", "B").taps("a1")
    clock.advance(minutes=28)
    assert card.taps("b2").send(done=True)["game"]["winner"] == started.ids["A"]
    game = started.clock(1, "add", minutes=5)["games"][0]
    assert (game["status"], game["score"], started.notices()) == ("playing", {"a": 1, "b": 2}, [])


def test_an_unconfirmed_game_needs_the_organizer_once_the_room_has_moved_on(started, clock):
    started.card(1, "A", "B").taps("a1").send()
    clock.advance(minutes=30)
    assert started.notices() == []
    started.draw(2)
    assert started.choose("time_up", "Accept 1–0")["ended_by"] == "time"


def test_a_person_decides_when_a_phone_could_not_tell_the_time(started, clock, owner):
    card = started.card(1, "A", "B").taps("a4")
    clock.advance(minutes=30)
    card.send(done=True, clock_unsure=True)
    started.beats(1, "C", "D")
    assert "clock was changed" in owner.refused(409, "POST", f"{started.path}/close", {})["message"]
    started.choose("unsure_time", "Keep 4–0")
    assert started.close()["status"] == "closed"


@pytest.mark.parametrize("own_clock", [False, True])
def test_the_etag_notices_a_deadline(night, clock, stranger, own_clock):
    night.draw(1, "AB", "CD")
    if not own_clock:
        night.clock(1, "start")
    night.card(1, "A", "B").taps("a1").send(started_at=clock().isoformat())
    unchanged = {"If-None-Match": stranger.call("GET", night.path).headers["ETag"]}
    clock.advance(minutes=24)
    assert stranger.call("GET", night.path, headers=unchanged).status == 304
    clock.advance(minutes=1)
    assert (
        stranger.call("GET", night.path, headers=unchanged).json["rounds"][0]["games"][0]["status"]
        == "time_up"
    )


@pytest.mark.parametrize(
    ("round_", "body", "status"),
    [
        (1, {"action": "start"}, 409),
        (1, {"action": "resume"}, 409),
        (2, {"action": "pause"}, 409),
        (2, {"action": "end"}, 409),
        (2, {"action": "add", "minutes": 1}, 409),
        (1, {"action": "add"}, 422),
        (1, {"action": "add", "minutes": 0}, 422),
        (1, {"action": "add", "minutes": 1, "game": 999_999}, 422),
        (2, {"action": "start", "at": "2027-01-12T07:00:00Z"}, 422),
        (5, {"action": "start"}, 404),
    ],
)
def test_an_action_that_makes_no_sense_is_refused(started, owner, round_, body, status):
    owner.refused(status, "POST", f"{started.path}/rounds/{round_}/clock", body)


def test_a_mistaken_start_can_be_taken_back(started):
    assert deadlines(started.clock(1, "reset")) == [None] * 3


@pytest.mark.parametrize("one_table", [False, True])
def test_a_score_accepted_at_time_is_asked_about_again_after_more_play(started, clock, owner, one_table):
    game = started.card(1, "A", "B").taps("a1").send()["game"]
    clock.advance(minutes=26)
    owner.post(f"/api/v1/games/{game['id']}/accept", {"score": game["score"]})
    started.clock(1, "add", minutes=5, game=game["id"] if one_table else None)
    clock.advance(minutes=5)
    assert started.game(1, "A")["status"] == "time_up"
