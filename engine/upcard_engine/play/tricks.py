"""One trick: what may be played to it, and which card takes it. A trick is its cards in the order played."""

from collections.abc import Sequence

from .cards import Card, Suit, strength


def legal_plays(held: Sequence[Card], trick: Sequence[Card], trump: Suit) -> tuple[Card, ...]:
    """The cards of the suit led; or any card, for the leader or a player who has none."""
    if not trick:
        return tuple(held)
    led = trick[0].suit_under(trump)
    return tuple(card for card in held if card.suit_under(trump) is led) or tuple(held)


def is_renege(card: Card, held: Sequence[Card], trick: Sequence[Card], trump: Suit) -> bool:
    """Whether playing `card` failed to follow suit, by a player who also held `held`."""
    return card not in legal_plays([card, *held], trick, trump)


def winning_card(trick: Sequence[Card], trump: Suit) -> Card:
    """The highest trump, or else the highest card of the suit led."""
    led = trick[0].suit_under(trump)

    def power(card: Card) -> tuple[bool, bool, int]:
        suit = card.suit_under(trump)
        return suit is trump, suit is led, strength(card, trump)

    return max(trick, key=power)


def are_sure_winners(leads: Sequence[Card], held: Sequence[Card], trump: Suit) -> bool:
    """Whether `leads`, led in this order, beat whatever a player holding `held` could legally play."""
    if not leads:
        return True
    lead = leads[0]
    return all(
        winning_card([lead, answer], trump) == lead
        and are_sure_winners(leads[1:], [card for card in held if card != answer], trump)
        for answer in legal_plays(held, [lead], trump)
    )
