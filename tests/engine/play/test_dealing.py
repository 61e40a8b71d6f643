import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.card_table import cards
from upcard_engine.errors import RuleError
from upcard_engine.play.cards import DECK
from upcard_engine.play.dealing import deal, first_dealer
from upcard_engine.play.seats import Seat


def stacked(top):
    return [*cards(top), *(card for card in DECK if card not in cards(top))]


def test_the_first_player_dealt_a_black_jack_deals_first():
    assert first_dealer(stacked("JH AS JC JS")) is Seat.SOUTH
    assert first_dealer(stacked("JD 9C 9S 9H JS"), starting_with=Seat.EAST) is Seat.EAST


def test_partners_sit_opposite_and_the_deal_moves_left():
    assert [seat.side for seat in Seat.NORTH.clockwise()] == ["a", "b", "a", "b"]
    assert (Seat.WEST.left, Seat.WEST.partner) == (Seat.NORTH, Seat.EAST)


def test_cards_go_out_in_twos_and_threes_from_the_dealers_left():
    dealt = deal(DECK, dealer=Seat.NORTH)
    assert dealt.held[Seat.EAST] == cards("9S 10S KH AH 9C")
    assert dealt.held[Seat.SOUTH] == cards("JS QS KS 10C JC")
    assert dealt.kitty == cards("JD QD KD AD")


@pytest.mark.parametrize("deck", [DECK[1:], (*DECK[1:], DECK[1]), (*DECK, DECK[0])])
def test_a_faulty_deck_is_refused(deck):
    with pytest.raises(RuleError, match="24 cards"):
        deal(deck, Seat.NORTH)


@given(st.permutations(DECK), st.sampled_from(Seat))
def test_everyone_gets_five_and_four_are_left(deck, dealer):
    dealt = deal(deck, dealer)
    assert [len(pile) for pile in (*dealt.held, dealt.kitty)] == [5, 5, 5, 5, 4]
    assert set(sum(dealt.held, dealt.kitty)) == set(DECK)
