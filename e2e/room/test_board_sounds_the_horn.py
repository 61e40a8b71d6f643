import re

import pytest
from playwright.sync_api import expect

# Notes how long each sound lasts, and lets it play.
LISTEN = """
  window.sounds = new Set();
  const {start, stop} = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { this.at = at; start.call(this, at); };
  OscillatorNode.prototype.stop = function (at) {
    sounds.add(`${this.at} ${Math.round((at - this.at) * 1000)}`);
    stop.call(this, at);
  };
"""
HEARD = """async () => {
  // Effects run after the next paint.
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  return [...sounds].map((sound) => Number(sound.split(" ")[1]));
}"""
TOOT, ONE_TABLE, BLAST = 250, 700, 2000


@pytest.fixture
def league(server, tv, show):
    league = server.league("ABCD")
    league.night().draw(1, "AB", "CD")
    league.night().clock(1, "start")
    tv.add_init_script(LISTEN)
    show(league)
    tv.get_by_role("button", name="Turn on the horn").click()
    expect(tv.get_by_role("button", name="Mute the horn")).to_be_visible()
    return league


def test_the_horn_sounds_once_at_time_and_not_for_a_pause(tv, league, pass_time):
    clock = tv.get_by_role("timer")
    league.night().clock(1, "pause")
    expect(clock).to_contain_text("Paused")
    league.night().clock(1, "resume")
    expect(clock).to_contain_text("Time left")
    league.night().card(2, "A", "B").taps("a1").send()
    assert tv.evaluate(HEARD) == [TOOT]

    pass_time(league, minutes=25)
    expect(clock).to_contain_text("Break")
    assert tv.evaluate(HEARD) == [TOOT, BLAST]

    pass_time(league, minutes=5)
    assert tv.evaluate(HEARD) == [TOOT, BLAST]


def test_an_earlier_games_clock_and_a_tables_added_time_stay_up_and_get_their_horn(
    server, tv, league, pass_time, accessible
):
    night, clock, others = league.night(), tv.get_by_role("timer"), tv.locator(".other-clocks li")
    night.card(1, "C", "D").taps("a1").send()
    pass_time(league, minutes=10)
    night.draw(2)
    expect(tv.locator(".board-stage")).to_contain_text("Game 2 of 4")
    expect(clock).to_contain_text(re.compile(r"Game 1 Time left 1\d:\d\d"))

    night.clock(2, "start")
    night.clock(1, "add", minutes=4, game=night.game(1, "C")["id"])
    expect(others).to_have_text([re.compile(r"Game 1 1\d:"), re.compile(r"Game 1, table 2 1\d:")])
    accessible(tv)
    pass_time(league, minutes=15)
    expect(others.first).to_have_text("Game 1 Time")
    assert tv.evaluate(HEARD) == [TOOT, BLAST]
    pass_time(league, minutes=4)
    expect(others.last).to_have_text("Game 1, table 2 Time")
    assert tv.evaluate(HEARD) == [TOOT, BLAST, ONE_TABLE]

    tv.goto(f"{server.url}/l/{league.slug}")
    expect(clock).to_contain_text("Time left")
    expect(others).to_have_text(["Game 1 Time", "Game 1, table 2 Time"])


def test_a_muted_horn_is_silent(tv, league):
    tv.get_by_role("button", name="Mute the horn").click()
    league.night().clock(1, "end")
    expect(tv.get_by_role("timer")).to_contain_text("Break")
    assert tv.evaluate(HEARD) == [TOOT]
