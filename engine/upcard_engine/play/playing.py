"""The five tricks of a hand, and its result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ..errors import NotNow, RuleError
from ..lines import Hand, HandResult
from ..rules import Rules
from .cards import Card, Suit
from .dealing import Dealt
from .seats import Seat
from .tricks import are_sure_winners, legal_plays, winning_card

TRICKS = 5
RESULT_BY_MAKERS_TRICKS: tuple[HandResult, ...] = ("shutout", "euchred", "euchred", "made", "made", "march")


@dataclass(frozen=True, slots=True)
class Contract:
    caller: Seat
    trump: Suit
    alone: bool = False
    lone_defender: Seat | None = None

    def sits_out(self, seat: Seat) -> bool:
        return (self.alone and seat.partner is self.caller) or seat.partner is self.lone_defender


@dataclass(frozen=True, slots=True)
class Playing:
    """Each card is played by the player whose `turn` it is."""

    dealt: Dealt
    contract: Contract
    takers: tuple[Seat, ...] = ()  # who took each finished trick
    trick: tuple[Card, ...] = ()  # the one on the table

    @property
    def players(self) -> tuple[Seat, ...]:
        """Those who play to this trick, from its leader."""
        first = self.takers[-1] if self.takers else self.dealt.dealer.left
        return tuple(seat for seat in first.clockwise() if not self.contract.sits_out(seat))

    @property
    def turn(self) -> Seat:
        return self.players[len(self.trick)]

    @property
    def is_over(self) -> bool:
        return len(self.takers) == TRICKS

    @property
    def legal_plays(self) -> tuple[Card, ...]:
        return legal_plays(self.dealt.held[self.turn], self.trick, self.contract.trump)

    @property
    def winning(self) -> Seat | None:
        """Who holds the trick on the table, so far."""
        if not self.trick:
            return None
        return self.players[self.trick.index(winning_card(self.trick, self.contract.trump))]

    def defend_alone(self, seat: Seat, rules: Rules) -> "Playing":
        if rules.lone_defender_points is None:
            raise RuleError("This league does not allow defending alone.")
        if seat.side == self.contract.caller.side:
            raise RuleError(f"{seat} is a maker, not a defender.")
        if self.contract.lone_defender is not None:
            raise NotNow(f"{self.contract.lone_defender} is already defending alone.")
        if self.takers or self.trick:
            raise NotNow("A defender must go alone before the first lead.")
        return replace(self, contract=replace(self.contract, lone_defender=seat))

    def play(self, card: Card) -> "Playing":
        self._require_in_play()
        dealt = self.dealt.without(self.turn, card)
        if card not in self.legal_plays:
            led = self.trick[0].suit_under(self.contract.trump)
            raise RuleError(f"That is a renege: {self.turn} can follow {led} with {self.legal_plays[0]}.")
        played = replace(self, dealt=dealt, trick=(*self.trick, card))
        if len(played.trick) < len(self.players) or played.winning is None:
            return played
        return replace(played, takers=(*self.takers, played.winning), trick=())

    def lay_down(self, cards: Sequence[Card]) -> "Playing":
        """The leader claims the remaining tricks, by showing cards that win them in this order."""
        self._require_in_play()
        if self.trick:
            raise NotNow("Only the player on lead may lay down.")
        leader, *others = self.players
        if Counter(cards) != Counter(self.dealt.held[leader]):
            raise RuleError(f"{leader} must lay down every card still held, and no other.")
        for seat in others:
            if not are_sure_winners(cards, self.dealt.held[seat], self.contract.trump):
                raise RuleError(f"Those are not sure winners: {seat} could take a trick.")
        claimed = self
        while not claimed.is_over:
            lead = cards[len(claimed.takers) - len(self.takers)]
            claimed = claimed.play(claimed.legal_plays[0] if claimed.trick else lead)
        return claimed

    def line(self, at: datetime) -> Hand:
        """The finished hand, as it goes on a scorecard."""
        if not self.is_over:
            raise NotNow(f"The hand is not over: {len(self.takers)} of {TRICKS} tricks have been played.")
        makers = self.contract.caller.side
        result = RESULT_BY_MAKERS_TRICKS[sum(taker.side == makers for taker in self.takers)]
        defended_alone = self.contract.lone_defender is not None
        return Hand(at, makers, result, alone=self.contract.alone, defended_alone=defended_alone)

    def _require_in_play(self) -> None:
        if self.is_over:
            raise NotNow("The hand is over: all five tricks have been played.")
