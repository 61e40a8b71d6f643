"""What really happened at a table, worked out without the engine or the phone.

Entrants are letters, and a side is its letters in order: "A", or with rotating partners "AC".
A hand is its side and then its key: "AC4".
"""

from dataclasses import dataclass, field

POINTS = {"1": 1, "e": 2, "2": 2, "4": 4}
# As on a club's score sheets: two hands in three score 1, and one in twelve scores 4.
HOW_OFTEN = {"1": 66, "e": 13, "2": 12, "4": 8}
ABSENT = "Z"  # in the league, but not here tonight


def added(score, hand):
    side, key = hand[:-1], hand[-1]
    return {**score, side: score[side] + POINTS[key]}


@dataclass
class RealGame:
    round: int
    sides: tuple[str, str]
    rules: dict
    hands: list[str] = field(default_factory=list)
    unscored_hand: str | None = None

    @property
    def score(self):
        return {
            side: sum(POINTS[hand[-1]] for hand in self.hands if hand[:-1] == side) for side in self.sides
        }

    @property
    def tied(self):
        return len(set(self.score.values())) == 1

    @property
    def winner(self):
        if self.tied:
            return self.unscored_hand and self.unscored_hand[:-1]
        return max(self.sides, key=self.score.get)

    @property
    def is_played_out(self):
        """Whether it has gone its full length, though a tie may still need a hand."""
        if length := self.rules["hands_per_game"]:
            return len(self.hands) >= length
        return max(self.score.values()) >= self.rules["target"]

    @property
    def has_a_result(self):
        return self.winner is not None or self.rules["ties"] == "stand"

    def sides_for(self, entrant):
        """Their own, and then the other."""
        return self.sides if entrant in self.sides[0] else self.sides[::-1]

    def any_hand(self, chance):
        return chance.choice(self.sides) + chance.choices(list(HOW_OFTEN), list(HOW_OFTEN.values()))[0]

    def __str__(self):
        return f"Game {self.round} {self.score}"
