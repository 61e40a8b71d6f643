"""The 24 cards, and what trump does to them."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import cache

from ..errors import RuleError


class Suit(Enum):
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def is_black(self) -> bool:
        return self in (Suit.SPADES, Suit.CLUBS)

    def __str__(self) -> str:
        return self.name.lower()


class Rank(IntEnum):
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


@dataclass(frozen=True)
class Card:
    rank: Rank
    suit: Suit

    @staticmethod
    def parse(code: str) -> "Card":
        """The card written as `JS` or `10H`."""
        for card in DECK:
            if card.code == code:
                return card
        raise RuleError(f"{code!r} is not a card of a euchre deck.")

    @property
    def code(self) -> str:
        face = str(self.rank.value) if self.rank < Rank.JACK else self.rank.name[0]
        return face + self.suit.value

    def is_bower(self, trump: Suit) -> bool:
        return self.rank is Rank.JACK and self.suit.is_black == trump.is_black

    def suit_under(self, trump: Suit) -> Suit:
        """The suit it counts as: the left bower is trump, and no longer of its printed suit."""
        return trump if self.is_bower(trump) else self.suit

    def __str__(self) -> str:
        return f"the {self.rank.name.lower()} of {self.suit}"


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


def strength(card: Card, trump: Suit) -> int:
    """Orders the cards that count as one suit: right bower, left bower, then ace down."""
    if card.is_bower(trump):
        return Rank.ACE + (2 if card.suit is trump else 1)
    return card.rank


@cache
def highest_first(suit: Suit, trump: Suit) -> tuple[Card, ...]:
    """Every card that counts as `suit` this hand."""
    cards = (card for card in DECK if card.suit_under(trump) is suit)
    return tuple(sorted(cards, key=lambda card: strength(card, trump), reverse=True))
