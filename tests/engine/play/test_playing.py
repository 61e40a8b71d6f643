from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.card_table import bidding, card, cards, passes, plays
from upcard_engine.errors import RuleError
from upcard_engine.lines import Hand, points
from upcard_engine.play.bidding import Bidding
from upcard_engine.play.cards import DECK, Suit
from upcard_engine.play.dealing import deal
from upcard_engine.play.seats import Seat
from upcard_engine.rules import Rules

AT = datetime(2027, 1, 11, tzinfo=UTC)
LONE_DEFENDERS = Rules(lone_defender_points=4)
NORTH, EAST, SOUTH, WEST = Seat


def hearts(north, caller=NORTH, alone=False):
    """North holds `north`. The others hold one plain suit each, and no trump."""
    bids = bidding(north, "10S JS QS KS AS", "10C JC QC KC AC", "9D 10D QD KD AD", "9H")
    return passes(bids, caller).order_up(alone=alone).discard(card("9H"))


def played_out(playing):
    while not playing.is_over:
        playing = playing.play(playing.legal_plays[0])
    return playing


TOP_TRUMPS = "JH JD AH KH QH"


@pytest.mark.parametrize(
    ("north", "caller", "alone", "tricks", "result", "score"),
    [
        (TOP_TRUMPS, NORTH, False, 5, "march", (2, 0)),
        (TOP_TRUMPS, NORTH, True, 5, "march", (4, 0)),
        ("JH JD AH KH 9S", NORTH, False, 4, "made", (1, 0)),
        ("JH JD AH KH 9S", NORTH, True, 4, "made", (1, 0)),
        ("JH JD AH 9S 9C", NORTH, True, 3, "made", (1, 0)),
        ("JH JD AH 9S 9C", EAST, False, 2, "euchred", (2, 0)),
        ("JH JD AH KH 9S", EAST, True, 1, "euchred", (2, 0)),
        (TOP_TRUMPS, WEST, False, 0, "shutout", (2, 0)),
    ],
)
def test_the_makers_tricks_decide_the_result(north, caller, alone, tricks, result, score):
    finished = played_out(hearts(north, caller, alone))
    assert sum(taker.side == caller.side for taker in finished.takers) == tricks
    assert finished.line(AT) == Hand(AT, caller.side, result, alone=alone)
    assert points(finished.line(AT), Rules()) == score


def test_whoever_takes_a_trick_leads_the_next():
    playing = plays(hearts("JH JD AH KH 9S"), "9S 10S AC AD")
    assert (playing.takers, playing.turn) == ((EAST,), EAST)


def test_a_loners_partner_sits_out_even_from_the_lead():
    assert hearts(TOP_TRUMPS, NORTH, alone=True).players == (NORTH, EAST, WEST)
    assert hearts(TOP_TRUMPS, SOUTH, alone=True).players == (EAST, SOUTH, WEST)


def test_a_renege_is_refused_and_names_the_card_that_could_follow():
    mixed = bidding("JH JD AH 9C 9S", "10S JS QS KS AC", "10C JC QC KC AS", "9D 10D QD KD AD", "9H")
    club_led = plays(mixed.order_up().discard(card("9D")), "9C")
    with pytest.raises(RuleError, match="renege: East can follow clubs with the ace of clubs"):
        club_led.play(card("KS"))


def test_a_card_that_is_not_held_is_refused():
    with pytest.raises(RuleError, match="North does not hold the ace of spades"):
        hearts(TOP_TRUMPS).play(card("AS"))


def test_there_is_no_result_before_the_last_trick_and_no_play_after_it():
    with pytest.raises(RuleError, match="0 of 5 tricks"):
        hearts(TOP_TRUMPS).line(AT)
    with pytest.raises(RuleError, match="hand is over"):
        played_out(hearts(TOP_TRUMPS)).play(card("JH"))


def test_a_lone_defender_who_euchres_scores_the_house_points():
    playing = hearts(TOP_TRUMPS, EAST, alone=True).defend_alone(NORTH, LONE_DEFENDERS)
    assert playing.players == (NORTH, EAST)
    assert points(played_out(playing).line(AT), LONE_DEFENDERS) == (4, 0)


def test_defending_alone_needs_the_house_rule_a_defender_and_no_card_played():
    playing = hearts(TOP_TRUMPS)
    with pytest.raises(RuleError, match="does not allow"):
        playing.defend_alone(EAST, Rules())
    with pytest.raises(RuleError, match="South is a maker"):
        playing.defend_alone(SOUTH, LONE_DEFENDERS)
    with pytest.raises(RuleError, match="East is already"):
        playing.defend_alone(EAST, LONE_DEFENDERS).defend_alone(WEST, LONE_DEFENDERS)
    with pytest.raises(RuleError, match="before the first lead"):
        plays(playing, "JH").defend_alone(EAST, LONE_DEFENDERS)


def test_sure_winners_may_be_laid_down_together():
    playing = plays(hearts(TOP_TRUMPS), "JH 10S 10C 9D")
    assert playing.lay_down(cards("JD AH KH QH")).takers == (NORTH,) * 5


def test_cards_that_could_lose_may_not_be_laid_down():
    playing = hearts("JH JD AH KH 9S")
    with pytest.raises(RuleError, match="East could take a trick"):
        playing.lay_down(cards("JH JD AH KH 9S"))
    with pytest.raises(RuleError, match="every card still held"):
        playing.lay_down(cards("JH JD"))
    with pytest.raises(RuleError, match="on lead"):
        plays(playing, "JH").lay_down(cards("10S JS QS KS AS"))


@given(st.permutations(DECK), st.sampled_from(Seat), st.integers(0, 7), st.booleans(), st.data())
def test_any_legal_hand_plays_each_card_once_and_scores_for_one_side(deck, dealer, passed, alone, data):
    bids = passes(Bidding(deal(deck, dealer), Rules()), passed)
    if bids.is_first_round:
        taken = bids.order_up(alone=alone)
        playing = taken.discard(data.draw(st.sampled_from(taken.dealt.held[dealer])))
    else:
        others = [suit for suit in Suit if suit is not bids.upcard.suit]
        playing = bids.name_trump(data.draw(st.sampled_from(others)), alone=alone)

    played = []
    while not playing.is_over:
        played.append(data.draw(st.sampled_from(playing.legal_plays)))
        playing = playing.play(played[-1])

    assert len(played) == (15 if alone else 20)
    everywhere = [*played, *sum(playing.dealt.held, playing.dealt.kitty)]
    assert (len(everywhere), set(everywhere)) == (24, set(DECK))
    assert sorted(points(playing.line(AT), Rules())) in ([0, 1], [0, 2], [0, 4])
