"""The two rounds in which trump is chosen."""

from dataclasses import dataclass, replace
from datetime import datetime

from ..errors import NotNow, RuleError
from ..lines import Misdeal
from ..rules import Rules
from .cards import Card, Suit
from .dealing import Dealt
from .playing import Contract, Playing
from .seats import Seat


@dataclass(frozen=True, slots=True)
class ThrownIn:
    """Everyone passed twice. Nobody scores, and the deal passes."""

    def line(self, at: datetime) -> Misdeal:
        return Misdeal(at)


@dataclass(frozen=True, slots=True)
class Discarding:
    """The dealer has taken the upcard, and holds six."""

    dealt: Dealt
    contract: Contract

    def discard(self, card: Card) -> Playing:
        dealt = self.dealt.without(self.dealt.dealer, card)
        return Playing(replace(dealt, kitty=(*dealt.kitty, card)), self.contract)


@dataclass(frozen=True, slots=True)
class Bidding:
    """Each move is made by the player whose `turn` it is."""

    dealt: Dealt
    rules: Rules
    passes: int = 0

    @property
    def upcard(self) -> Card:
        return self.dealt.kitty[0]

    @property
    def turn(self) -> Seat:
        return self.dealt.dealer.left.clockwise()[self.passes % len(Seat)]

    @property
    def is_first_round(self) -> bool:
        return self.passes < len(Seat)

    @property
    def may_pass(self) -> bool:
        return not (self._is_last_bid and self.rules.stick_the_dealer)

    @property
    def _is_last_bid(self) -> bool:
        return not self.is_first_round and self.turn is self.dealt.dealer

    def pass_(self) -> "Bidding | ThrownIn":
        if not self.may_pass:
            raise RuleError("The dealer is stuck, and must name trump.")
        return ThrownIn() if self._is_last_bid else replace(self, passes=self.passes + 1)

    def order_up(self, *, alone: bool = False) -> Discarding:
        if not self.is_first_round:
            raise NotNow("The upcard has been turned down: name another suit.")
        dealer = self.dealt.dealer
        dealt = self.dealt.holding(dealer, [*self.dealt.held[dealer], self.upcard])
        return Discarding(replace(dealt, kitty=dealt.kitty[1:]), Contract(self.turn, self.upcard.suit, alone))

    def name_trump(self, trump: Suit, *, alone: bool = False) -> Playing:
        if self.is_first_round:
            raise NotNow(f"In the first round you may only order up {self.upcard.suit}, or pass.")
        if trump is self.upcard.suit:
            raise RuleError(f"Everyone turned down {trump}: name another suit.")
        return Playing(self.dealt, Contract(self.turn, trump, alone))
