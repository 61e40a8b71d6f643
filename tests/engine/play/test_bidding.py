from datetime import UTC, datetime

import pytest

from tests.support.card_table import bidding, card, cards, passes
from upcard_engine.errors import RuleError
from upcard_engine.lines import Misdeal
from upcard_engine.play.cards import Suit
from upcard_engine.play.playing import Contract
from upcard_engine.play.seats import Seat


def heart_turned_up(**rules):
    return bidding("JH JD AH KH QH", "9S 10S JS QS KS", "9C 10C JC QC KC", "9D 10D QD KD AD", "9H", **rules)


def test_bidding_goes_round_twice_from_the_dealers_left():
    turns = [str(passes(heart_turned_up(), times).turn) for times in range(8)]
    assert turns == ["North", "East", "South", "West"] * 2


def test_when_the_upcard_is_ordered_the_dealer_takes_it_and_discards():
    playing = passes(heart_turned_up(), 2).order_up().discard(card("9D"))
    assert playing.contract == Contract(Seat.SOUTH, Suit.HEARTS)
    assert playing.dealt.held[Seat.WEST] == cards("10D QD KD AD 9H")
    assert playing.turn is Seat.NORTH


def test_the_dealer_can_only_discard_a_card_in_hand():
    with pytest.raises(RuleError, match="West does not hold the jack of hearts"):
        heart_turned_up().order_up().discard(card("JH"))


def test_the_second_round_names_another_suit_and_the_upcard_stays_down():
    playing = passes(heart_turned_up(), 5).name_trump(Suit.SPADES, alone=True)
    assert playing.contract == Contract(Seat.EAST, Suit.SPADES, alone=True)
    assert card("9H") in playing.dealt.kitty


def test_only_the_upcards_suit_can_be_called_in_the_first_round():
    with pytest.raises(RuleError, match="only order up hearts"):
        heart_turned_up().name_trump(Suit.SPADES)


def test_the_suit_turned_down_cannot_be_called():
    turned_down = passes(heart_turned_up(), 4)
    with pytest.raises(RuleError, match="turned down hearts"):
        turned_down.name_trump(Suit.HEARTS)
    with pytest.raises(RuleError, match="has been turned down"):
        turned_down.order_up()


def test_the_dealer_is_stuck():
    stuck = passes(heart_turned_up(), 7)
    with pytest.raises(RuleError, match="dealer is stuck"):
        stuck.pass_()


def test_without_stick_the_dealer_the_hand_is_thrown_in():
    at = datetime(2027, 1, 11, tzinfo=UTC)
    assert passes(heart_turned_up(stick_the_dealer=False), 8).line(at) == Misdeal(at)
