"""A card that comes after a ruling, or after the night has closed, changes nothing by itself."""

import pytest


@pytest.fixture
def silent_table(pub):
    """A has won 12–0 on a phone that is offline, and the organizer has ruled otherwise."""
    pub.found("AB", games_per_night=1)
    pub.night.draw(1, "AB")
    phone = pub.seat("A")
    phone.goes_offline()
    phone.taps("A4 A4 A4")
    return phone


def late_card(pub):
    (notice,) = pub.night.read()["needs_attention"]
    assert notice["kind"] == "late_card"
    return notice["message"]


def test_after_a_ruling_the_organizer_can_dismiss_it(pub, silent_table):
    pub.league.rule(pub.game(), 5, 10)
    silent_table.comes_online()
    silent_table.says("by the organizer’s ruling")
    silent_table.says("This phone’s scorecard says 12–0")
    silent_table.has_sent()
    assert "It would make A the winner" in late_card(pub)

    pub.night.choose("late_card", "Keep")
    assert (pub.result(), pub.night.notices()) == (("final", 5, 10), [])


def test_after_the_night_has_closed_the_organizer_can_accept_it(pub, silent_table):
    pub.night.beats(1, "B", "A")
    pub.night.close()
    silent_table.comes_online()
    silent_table.says("B win the night")
    silent_table.has_sent()
    assert "It would make A the winner" in late_card(pub)

    pub.night.choose("late_card", "Make it 12–0")
    silent_table.says("A win the night")
