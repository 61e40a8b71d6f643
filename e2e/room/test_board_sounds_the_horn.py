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
TOOT, BLAST = 250, 2000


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


def test_a_muted_horn_is_silent(tv, league):
    tv.get_by_role("button", name="Mute the horn").click()
    league.night().clock(1, "end")
    expect(tv.get_by_role("timer")).to_contain_text("Break")
    assert tv.evaluate(HEARD) == [TOOT]
