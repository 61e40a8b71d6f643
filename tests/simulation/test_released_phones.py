"""A phone that still runs the first release's pages keeps working against today's server."""

import pytest


@pytest.fixture
def league(install, pub):
    return install.league()


def results(league, round_):
    return [
        (game["status"], {league.name(team): game["score"][side] for side, team in game["teams"].items()})
        for game in league.night().round(round_)["games"]
    ]


def moves_to(phone, round_):
    phone.presses("More", "Wrong opponent")
    phone.fills(Game=f"Game {round_}")
    phone.presses("Move the hands there")


def test_it_scores_a_game_beside_a_phone_of_today(pub, league, released):
    night = league.night()
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    old, new = pub.phone(league, "A", released), pub.phone(league, "B")
    assert "24:5" in old.look().text

    old.taps("A4 B2")
    old.presses("Undo")
    pub.wait(120)
    assert new.look().score == {"A": 4, "B": 0}
    new.taps("B1")
    new.presses("New hand")
    pub.wait(120)
    assert old.look().score == {"A": 4, "B": 1}

    old.has_wifi("dead")
    old.taps("A4")
    old.presses("New hand")
    old.taps("Ae")
    assert "Saved on this phone" in old.look().text
    old.has_wifi("good")
    pub.wait(30)

    assert (results(league, 1)[0], night.notices()) == (("final", {"A": 10, "B": 1}), [])
    assert "Sent" in old.look().text
    assert "A win" in new.look().text


def test_a_game_that_one_of_two_moves_counts_once(pub, league, released):
    mover, other = pub.phone(league, "A", released), pub.phone(league, "B", released)
    mover.presses("B")
    mover.taps("A4 A4")
    pub.wait(1)
    other.look()
    other.taps("A2")
    other.presses("New hand")
    pub.wait(1)
    assert mover.look().score == {"A": 10, "B": 0}

    moves_to(mover, 2)
    for phone in (mover, other, mover, other):
        phone.look()

    assert (results(league, 1), results(league, 2)) == ([], [("final", {"A": 10, "B": 0})])


def test_an_update_keeps_the_hands_that_it_had_not_sent(pub, league, released):
    phone = pub.phone(league, "A", released)
    phone.has_wifi("dead")
    phone.presses("B")
    phone.taps("A4 B1")

    phone.updates()
    phone.taps("A1")
    phone.has_wifi("good")
    pub.wait(30)

    assert results(league, 1) == [("playing", {"A": 5, "B": 1})]
