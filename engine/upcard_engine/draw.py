"""The draw for opponents, made as it is with playing cards: matching cards play each other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from .errors import NotNow
from .score import TeamId
from .seating import NOBODY_SEATED, Seating, owed_a_bye_before

JOKER = "joker"
# A pair is one rank in one color. The euchre deck comes first, as it is the one to hand.
CARD_PAIRS = tuple(
    (rank + suits[0], rank + suits[1])
    for rank in ("J", "A", "K", "Q", "10", "9", "8", "7", "6", "5", "4", "3", "2")
    for suits in ("SC", "HD")
)


class Deck(NamedTuple):
    pairs: int
    joker: bool


@dataclass(frozen=True, slots=True)
class Draw:
    seating: Seating
    cards: tuple[tuple[TeamId, str | None], ...] = ()  # as drawn, before any trade; nameless past one deck
    trade: tuple[TeamId, TeamId] | None = None  # who drew the joker, and who took it
    numbers: Mapping[str, int] = field(default_factory=dict)  # by `Sides.key`, where the table matters


def deck_for(teams: int) -> Deck:
    return Deck(teams // 2, teams % 2 == 1)


def draw(
    present: Collection[TeamId], byes: Mapping[TeamId, int], rng: Random, around: Seating = NOBODY_SEATED
) -> Draw:
    """Draw a round, for those with no seat in `around`. `byes` counts those of the night's other rounds."""
    if len(present) < 2:
        raise NotNow("A draw needs at least two teams. Check them in first.")
    drawing = sorted(set(present) - around.seated)
    order = rng.sample(drawing, len(drawing))
    deck = deck_for(len(order))
    # Cards 2n and 2n + 1 are a pair, so an odd count's last card is the joker.
    dealt = dict(zip(order, rng.sample(range(len(order)), len(order)), strict=True))
    holders = sorted(order, key=dealt.__getitem__)

    trade = None
    if deck.joker:
        drew, keeper = holders[-1], joker_keeper(order, holders[-1], byes)
        if keeper != drew:
            trade = (drew, keeper)
            holders[dealt[keeper]], holders[-1] = drew, keeper

    pairs = tuple(zip(holders[::2], holders[1::2], strict=False))
    seating = around.plus(Seating(pairs, holders[-1] if deck.joker else None))
    return Draw(seating, tuple((team, _name(card, deck)) for team, card in dealt.items()), trade)


def joker_keeper(order: Sequence[TeamId], drew: TeamId, byes: Mapping[TeamId, int]) -> TeamId:
    """Who ends up with the joker: it goes back through the order of drawing until a team may have a bye."""
    place = order.index(drew)
    going_back = (order[place - steps] for steps in range(len(order)))
    return next(team for team in going_back if not owed_a_bye_before(team, order, byes))


def _name(card: int, deck: Deck) -> str | None:
    if deck.pairs > len(CARD_PAIRS):
        return None
    pair, suit = divmod(card, 2)
    return CARD_PAIRS[pair][suit] if pair < deck.pairs else JOKER
