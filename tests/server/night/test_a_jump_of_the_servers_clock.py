from datetime import timedelta

import pytest

from upcard.basics.clock_watch import ClockWatch, uptime
from upcard.basics.times import system_clock


class Laptop:
    """Its clock can be set, while the time since it was switched on only ever runs on."""

    def __init__(self, clock):
        self.clock, self.set_by = clock, timedelta()

    def uptime(self):
        return (self.clock() - self.set_by).timestamp()

    def jumps(self, **time):
        self.clock.advance(**time)
        self.set_by += timedelta(**time)


@pytest.fixture
def laptop(app, clock, monkeypatch):
    laptop = Laptop(clock)
    monkeypatch.setitem(app.extensions, "upcard.clock_watch", ClockWatch(clock, laptop.uptime))
    return laptop


@pytest.fixture(params=["room's clock", "own clock"])
def card(request, laptop, night, clock):
    """A leads B 3–2, ten minutes into game 1."""
    night.check_in("AB")
    card = night.card(1, "A", "B")
    if request.param == "own clock":
        card.body["started_at"] = clock().isoformat()
    else:
        night.clock(1, "start")
    clock.advance(minutes=10)
    card.taps("a1 b2 a2").send()
    return card


def standing(night):
    game = night.game(1, "A")
    return game["status"], game["score"]["a"], game["score"]["b"]


def test_a_jump_forward_is_told_and_the_repair_counts_the_hands_it_cut_off(card, laptop, night):
    laptop.jumps(hours=1)
    card.taps("a4 b1 a2 a1").send(done=True)
    assert standing(night) == ("final", 3, 2)
    notice = next(each for each in night.read()["needs_attention"] if each["kind"] == "clock_jump")
    assert "jumped forward 60 minutes" in notice["message"]
    night.choose("clock_jump", "Put")
    assert (standing(night), night.notices()) == (("final", 10, 3), [])


@pytest.mark.parametrize("hours", [1, -1])
def test_after_the_repair_a_game_ends_when_it_really_should(card, laptop, night, clock, hours):
    laptop.jumps(hours=hours)
    night.read()
    clock.advance(minutes=2)
    card.taps("b1").send()
    night.choose("clock_jump", "Put")
    clock.advance(minutes=12)
    card.adopt(night.game(1, "A")).taps("a1").send()
    assert standing(night) == ("playing", 4, 3)
    clock.advance(minutes=1)
    assert (standing(night), night.notices()) == (("time_up", 4, 3), [])


def test_a_jump_back_is_repaired_so_that_a_final_game_is_final_again(card, laptop, night, clock):
    clock.advance(minutes=17)
    card.taps("b1").send(done=True)  # too late to count
    assert standing(night) == ("final", 3, 2)
    told = night.notices()
    laptop.jumps(hours=-1)
    night.choose("clock_jump", "Put")
    assert (standing(night), night.notices()) == (("final", 3, 2), told)


def test_it_is_repaired_once_however_many_workers_notice_it(card, laptop, night, app, clock, owner):
    second_worker = ClockWatch(clock, laptop.uptime)
    laptop.jumps(hours=1)
    night.choose("clock_jump", "Put")
    app.extensions["upcard.clock_watch"] = second_worker
    assert (standing(night), night.notices()) == (("playing", 3, 2), [])
    owner.refused(409, "POST", f"{night.path}/clock-repairs", {"jump": 1})


def test_it_is_a_doubt_but_does_not_keep_the_night_from_closing(card, laptop, night, owner):
    card.types(10, 2).send()
    laptop.jumps(hours=1)
    assert [each["kind"] for each in owner.get(f"{night.path}/closing")["doubts"]] == ["clock_jump"]
    assert night.close()["needs_attention"] == []


def test_sleep_is_no_jump_and_nor_is_one_that_upsets_no_clock(card, laptop, night, clock):
    clock.advance(hours=1)
    assert "clock_jump" not in night.notices()
    laptop.jumps(hours=1)
    assert "clock_jump" not in night.notices()


def test_a_clock_with_nothing_to_hold_it_against_is_still_not_allowed_backward(night, clock):
    night.clock(1, "start")
    clock.advance(hours=-1)
    assert night.notices() == ["clock_jump"]


def test_this_computers_two_clocks_agree():
    assert ClockWatch(system_clock, uptime).look() is None
