"""Players of ordinary strength, so that the demo's scores look real. Each sees only its own cards."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from upcard_engine.lines import Hand, Misdeal
from upcard_engine.play.bidding import Bidding, ThrownIn
from upcard_engine.play.cards import Card, Rank, Suit, highest_first, strength
from upcard_engine.play.dealing import deal, shuffled
from upcard_engine.play.playing import Playing
from upcard_engine.play.seats import Seat
from upcard_engine.play.tricks import winning_card
from upcard_engine.rules import Rules

# Roughly the tricks that a card will take. The trumps run from the right bower down.
TRUMP_WORTH = (1.0, 0.85, 0.7, 0.6, 0.5, 0.5, 0.45)
ACE_WORTH = 0.5
WORTH_A_CALL = 2.0
WORTH_GOING_ALONE = 2.7


def play_hand(dealer: Seat, rules: Rules, random: Random, at: datetime) -> Hand | Misdeal:
    """Shuffle, deal, bid and play five tricks."""
    stage: Bidding | Playing | ThrownIn = Bidding(deal(shuffled(random), dealer), rules)
    while isinstance(stage, Bidding):
        stage = _bid(stage)
    while isinstance(stage, Playing) and not stage.is_over:
        stage = stage.play(_choose_card(stage))
    return stage.line(at)


def _bid(bidding: Bidding) -> Bidding | Playing | ThrownIn:
    dealer, upcard = bidding.dealt.dealer, bidding.upcard
    held = bidding.dealt.held[bidding.turn]
    if bidding.is_first_round:
        trump = upcard.suit
        # The upcard goes to the dealer: all of it counts for them, half for or against anyone else.
        share = 1 if bidding.turn is dealer else 0.5 if bidding.turn.partner is dealer else -0.5
        worth = _worth(held, trump) + share * _worth([upcard], trump)
    else:
        trump = max((suit for suit in Suit if suit is not upcard.suit), key=lambda suit: _worth(held, suit))
        worth = _worth(held, trump)
    if worth < WORTH_A_CALL and bidding.may_pass:
        return bidding.pass_()
    alone = worth >= WORTH_GOING_ALONE
    if not bidding.is_first_round:
        return bidding.name_trump(trump, alone=alone)
    taken = bidding.order_up(alone=alone)
    return taken.discard(_weakest_first(taken.dealt.held[dealer], trump)[0])


def _choose_card(playing: Playing) -> Card:
    trump, caller, me = playing.contract.trump, playing.contract.caller, playing.turn
    choices = _weakest_first(playing.legal_plays, trump)
    plain = [card for card in choices if card.suit_under(trump) is not trump]
    if playing.winning is None:
        draws_trump = me is caller or (me.partner is caller and not playing.takers)
        return choices[-1] if draws_trump or not plain else plain[-1]
    winners = [card for card in choices if winning_card([*playing.trick, card], trump) == card]
    if playing.winning is me.partner or not winners:
        return choices[0]
    # Follow high while someone is still to play. Otherwise win as cheaply as possible.
    return winners[-1] if winners[-1] in plain and me is not playing.players[-1] else winners[0]


def _worth(cards: Sequence[Card], trump: Suit) -> float:
    trumps = dict(zip(highest_first(trump, trump), TRUMP_WORTH, strict=True))
    return sum(trumps.get(card, ACE_WORTH if card.rank is Rank.ACE else 0) for card in cards)


def _weakest_first(cards: Sequence[Card], trump: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: (card.suit_under(trump) is trump, strength(card, trump)))
