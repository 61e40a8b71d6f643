"""Words for tests about the cards themselves. West deals, so North bids and leads first."""

from upcard_engine.play.bidding import Bidding
from upcard_engine.play.cards import DECK, Card
from upcard_engine.play.dealing import Dealt
from upcard_engine.play.seats import Seat
from upcard_engine.rules import Rules


def cards(codes):
    return tuple(Card.parse(code) for code in codes.split())


def card(code):
    return Card.parse(code)


def bidding(north, east, south, west, upcard, **rules):
    held = tuple(map(cards, (north, east, south, west)))
    buried = [each for each in DECK if each not in sum(held, cards(upcard))]
    assert len(buried) == 3, "a card is missing or was dealt twice"
    return Bidding(Dealt(Seat.WEST, held, (card(upcard), *buried)), Rules(**rules))


def passes(stage, times):
    for _ in range(times):
        stage = stage.pass_()
    return stage


def plays(playing, codes):
    for each in cards(codes):
        playing = playing.play(each)
    return playing
