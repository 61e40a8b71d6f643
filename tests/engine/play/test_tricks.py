import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.card_table import card, cards
from upcard_engine.errors import RuleError
from upcard_engine.play.cards import DECK, Suit, highest_first
from upcard_engine.play.tricks import is_renege, legal_plays, winning_card

HEARTS = Suit.HEARTS


def test_the_deck_is_nine_to_ace_in_four_suits():
    assert [each.code for each in DECK] == [r + s for s in "SHCD" for r in ("9", "10", "J", "Q", "K", "A")]


def test_a_card_from_another_deck_is_refused():
    with pytest.raises(RuleError, match="'8H' is not a card of a euchre deck"):
        card("8H")


@pytest.mark.parametrize(
    ("suit", "trump", "order"),
    [
        ("H", "H", "JH JD AH KH QH 10H 9H"),
        ("D", "D", "JD JH AD KD QD 10D 9D"),
        ("S", "S", "JS JC AS KS QS 10S 9S"),
        ("C", "C", "JC JS AC KC QC 10C 9C"),
        ("D", "H", "AD KD QD 10D 9D"),
        ("S", "H", "AS KS QS JS 10S 9S"),
    ],
)
def test_bowers_lead_trump_and_other_suits_rank_ace_down(suit, trump, order):
    assert highest_first(Suit(suit), Suit(trump)) == cards(order)


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        pytest.param("QS KS 9S JS", "KS", id="highest of the suit led"),
        pytest.param("9S AC AD KC", "9S", id="other suits never win"),
        pytest.param("AS KS 9H QS", "9H", id="any trump beats an ace"),
        pytest.param("AS 9H 10H", "10H", id="highest trump"),
        pytest.param("AH JD KH", "JD", id="left bower beats the ace of trump"),
        pytest.param("JD JH", "JH", id="right bower beats the left"),
        pytest.param("AD JD", "JD", id="left bower trumps its printed suit"),
    ],
)
def test_who_takes_a_trick_with_hearts_trump(trick, winner):
    assert winning_card(cards(trick), HEARTS) == card(winner)


@pytest.mark.parametrize(
    ("trick", "held", "legal"),
    [
        pytest.param("", "9S AH JD", "9S AH JD", id="the leader plays anything"),
        pytest.param("KS 9H", "9S AS AH", "9S AS", id="follow the suit led, even once it is trumped"),
        pytest.param("KS", "9C AH", "9C AH", id="nobody has to trump"),
        pytest.param("9H", "JD AS", "JD", id="left bower must follow trump"),
        pytest.param("AD", "JD 9D", "9D", id="left bower cannot follow its printed suit"),
        pytest.param("AD", "JD 9S", "JD 9S", id="left bower need not follow its printed suit"),
        pytest.param("JD", "AD 9H", "9H", id="leading the left bower leads trump"),
    ],
)
def test_following_suit_with_hearts_trump(trick, held, legal):
    assert legal_plays(cards(held), cards(trick), HEARTS) == cards(legal)


def test_failing_to_follow_suit_is_a_renege_only_if_you_could_have():
    assert is_renege(card("AS"), cards("JD 9C"), cards("9H"), HEARTS)
    assert not is_renege(card("AS"), cards("QD 9C"), cards("9H"), HEARTS)
    assert not is_renege(card("10H"), cards("JD 9C"), cards("9H"), HEARTS)


@given(st.permutations(DECK), st.sampled_from(Suit))
def test_only_the_lead_matters_not_the_order_of_the_rest(deck, trump):
    lead, *rest = deck[:4]
    winner = winning_card([lead, *rest], trump)
    assert winner == winning_card([lead, *reversed(rest)], trump)
    assert winner.suit_under(trump) in (trump, lead.suit_under(trump))
