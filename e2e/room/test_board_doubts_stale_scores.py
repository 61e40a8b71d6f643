import pytest
from playwright.sync_api import expect


@pytest.fixture
def playing(server, show):
    """A league on the TV, and the card of its one game, which stands at 4–1."""
    league = server.league("AB")
    league.night().draw(1, "AB")
    league.night().clock(1, "start")
    card = league.night().card(1, "A", "B")
    card.taps("a4 b1").send()
    show(league)
    return league, card


def test_a_score_that_may_be_wrong_says_why(tv, playing, pass_time):
    league, card = playing
    note, unsure = tv.locator(".board-note"), tv.locator(".board-table.unsure")
    expect(note).to_have_text("Playing")

    pass_time(league, minutes=8)
    expect(unsure).to_contain_text("Last heard")
    card.taps("a1").send()
    expect(note).to_have_text("Playing")
    expect(unsure).to_have_count(0)

    league.night().clock(1, "end")
    expect(unsure).to_contain_text("Time: score to be confirmed")

    league.night().card(1, "A", "B").taps("b4 b2").send()
    expect(note).to_have_text("Checking the score")
    expect(tv.locator(".board-side")).to_have_text(["A –", "B –"])


def test_the_board_says_when_the_server_is_down_and_recovers_by_itself(server, tv, playing, accessible):
    _, card = playing

    scene = tv.locator(".board-scene").bounding_box()
    server.stop()
    expect(tv.locator(".board-connection")).to_contain_text("Not live: scores as of")
    expect(tv.locator(".board-table.unsure")).to_contain_text("Not live")
    assert tv.locator(".board-scene").bounding_box() == scene
    accessible(tv)

    server.start()
    card.taps("b2").send()
    expect(tv.locator(".board-side")).to_have_text(["A 4", "B 3"])
    expect(tv.locator(".board-connection")).to_have_text("Live")
    expect(tv.locator(".board-note")).to_have_text("Playing")
