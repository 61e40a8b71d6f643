"""Drawing cards to part teams that are tied: ace high, suits equal, and equal cards draw again."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from .score import TeamId

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")  # lowest first
SUITS_IN_A_DECK = 4

Level = frozenset[TeamId]  # teams that are tied


@dataclass(frozen=True, slots=True)
class CardDraw:
    level: Level  # all who were tied then: the draw is void once that changes
    cards: Mapping[TeamId, str]  # of those who drew, who may be fewer


def order_by_cards(teams: Level, draws: Sequence[CardDraw]) -> list[Level]:
    """Tied teams, best first. Any that share a place have still to draw among themselves."""
    for index, draw in enumerate(draws if len(teams) > 1 else ()):
        if teams <= draw.cards.keys():
            drawn = sorted({draw.cards[team] for team in teams}, key=RANKS.index, reverse=True)
            holding = (frozenset(team for team in teams if draw.cards[team] == rank) for rank in drawn)
            return [place for equal in holding for place in order_by_cards(equal, draws[index + 1 :])]
    return [teams]


def deciding_cards(teams: Level, x: TeamId, y: TeamId, draws: Sequence[CardDraw]) -> tuple[str, str]:
    """The cards that parted two of `teams`."""
    for draw in draws:
        if teams <= draw.cards.keys():
            if draw.cards[x] != draw.cards[y]:
                return draw.cards[x], draw.cards[y]
            teams = frozenset(team for team in teams if draw.cards[team] == draw.cards[x])
    raise LookupError("no draw has parted these teams")


def deal_cards(teams: Collection[TeamId], rng: Random) -> dict[TeamId, str]:
    """A card each, from as many decks as it takes."""
    deck = RANKS * SUITS_IN_A_DECK
    decks = len(teams) // len(deck) + 1
    return dict(zip(sorted(teams), rng.sample(deck * decks, len(teams)), strict=True))
