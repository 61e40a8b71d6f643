"""Faults that simulated nights have found, each cut down to the presses that matter."""

import pytest


@pytest.fixture
def league(install, pub):
    return install.league()


def test_a_wrong_key_that_the_other_phone_undoes_does_not_double_the_hand(pub, league):
    league.night().draw(1, "AB", "CD")
    quick, clumsy = pub.phone(league, "A"), pub.phone(league, "B")
    quick.taps("Ae")
    pub.wait(1)
    clumsy.look()
    clumsy.taps("B1")
    clumsy.presses("New hand")
    pub.wait(1)
    quick.look()
    quick.presses("Undo", "Undo Hand 2")
    pub.wait(1)
    clumsy.look()
    clumsy.presses("Undo", "Already undone")

    clumsy.taps("Ae")

    assert clumsy.read().score == {"A": 2, "B": 0}
    assert clumsy.read().button("Same hand")


def test_a_short_game_that_two_offline_phones_file_under_two_rounds_is_pointed_out(pub, league):
    right, wrong = pub.phone(league, "A"), pub.phone(league, "B")
    wrong.presses("Game 1", "Game 2")
    for phone, opponent in ((right, "B"), (wrong, "A")):
        phone.presses(opponent)
    for hand in ("A4", "A4", "A2"):
        pub.wait(80)
        right.taps(hand)
        wrong.taps(hand)
    pub.wait(1)

    assert "same_hands" in league.night().notices()


def test_a_paper_score_typed_after_time_goes_to_its_own_game_and_not_to_a_rematch(pub, league):
    night = league.night()
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    phone = pub.phone(league, "A")
    night.draw(2, "AB", "CD")
    pub.wait(26 * 60)

    assert phone.look().round == 1


@pytest.mark.parametrize("mover_taps", [True, False])
def test_a_game_moved_before_its_first_hand_takes_the_following_phone_along(pub, league, mover_taps):
    mover = pub.phone(league, "A")
    mover.presses("Game 1", "Game 2", "B")
    pub.wait(1)
    follower = pub.phone(league, "B")
    follower.look()
    assert (follower.read().round, follower.read().score) == (2, {"A": 0, "B": 0})

    mover.presses("More", "Wrong")
    mover.fills(Game="Game 1")
    mover.presses("Save")
    pub.wait(1)
    if mover_taps:
        mover.taps("A1")
    follower.taps("A1")  # before it hears of the move
    pub.wait(2)

    assert [(phone.look().round, phone.read().score) for phone in pub.phones] == [(1, {"A": 1, "B": 0})] * 2
    assert [len(league.night().round(number)["games"]) for number in (1, 2)] == [1, 0]


def test_a_phone_does_not_freeze_when_a_move_takes_only_one_of_the_scorecards_that_it_follows(pub, league):
    night = league.night()
    scorer, blank, stray = (night.card(2, "A", "B") for _ in range(3))
    blank.send()
    scorer.taps("a1").send()
    follower = pub.phone(league, "A")
    assert follower.look().score == {"A": 1, "B": 0}

    stray.taps("b4").send()
    stray.round_path = f"{night.path}/rounds/1"
    stray.send()
    follower.look()
    pub.wait(1)
    follower.presses("Game", "Game 2")
    pub.wait(1)

    assert (follower.look().round, follower.read().score) == (2, {"A": 1, "B": 0})


def test_a_wrong_key_that_ends_the_game_can_be_undone_though_the_next_is_drawn(pub, league):
    night = league.night()
    night.draw(1, "AB", "CD")
    phone = pub.phone(league, "A")
    phone.taps("A4 A2")
    night.draw(2, "AC", "BD")
    phone.look()
    phone.taps("A4")
    pub.wait(15)
    assert phone.look().round == 1

    phone.presses("Undo")
    phone.taps("A1 A1 A2")
    pub.wait(1)
    assert night.game(1, "A")["score"] == {"a": 10, "b": 0}
    pub.wait(21)
    assert phone.look().round == 2
