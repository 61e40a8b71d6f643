"""Shuffling, finding the first dealer, and the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from ..errors import RuleError
from .cards import DECK, Card, Rank
from .seats import Seat

# Twice round the table from the dealer's left, so that everyone ends with five.
PACKETS = (2, 3, 2, 3, 3, 2, 3, 2)


@dataclass(frozen=True, slots=True)
class Dealt:
    """Where the 24 cards lie."""

    dealer: Seat
    held: tuple[tuple[Card, ...], ...]  # by seat
    kitty: tuple[Card, ...]  # the four left over, top first

    def holding(self, seat: Seat, cards: Sequence[Card]) -> "Dealt":
        return replace(self, held=tuple(tuple(cards) if each is seat else self.held[each] for each in Seat))

    def without(self, seat: Seat, card: Card) -> "Dealt":
        if card not in self.held[seat]:
            raise RuleError(f"{seat} does not hold {card}.")
        return self.holding(seat, [each for each in self.held[seat] if each != card])


def shuffled(random: Random) -> tuple[Card, ...]:
    return tuple(random.sample(DECK, len(DECK)))


def first_dealer(deck: Sequence[Card], starting_with: Seat = Seat.NORTH) -> Seat:
    """Cards go round face up, one at a time, until somebody is dealt a black jack."""
    _require_whole(deck)
    turned_up = zip(cycle(starting_with.clockwise()), deck)
    return next(seat for seat, card in turned_up if card.rank is Rank.JACK and card.suit.is_black)


def deal(deck: Sequence[Card], dealer: Seat) -> Dealt:
    _require_whole(deck)
    cards = iter(deck)
    held: list[tuple[Card, ...]] = [() for _ in Seat]
    for seat, packet in zip(cycle(dealer.left.clockwise()), PACKETS):
        held[seat] += tuple(islice(cards, packet))
    return Dealt(dealer, tuple(held), kitty=tuple(cards))


def _require_whole(deck: Sequence[Card]) -> None:
    if len(deck) != len(DECK) or set(deck) != set(DECK):
        raise RuleError("A euchre deck is 24 cards: one of each from nine to ace.")
