"""What really happened at a table, worked out without the engine or the phone."""

from dataclasses import dataclass, field

TEAMS, ABSENT_TEAM = "ABCD", "E"
POINTS = {"1": 1, "e": 2, "2": 2, "4": 4}
# As on a club's score sheets: two hands in three score 1, and one in twelve scores 4.
HOW_OFTEN = {"1": 66, "e": 13, "2": 12, "4": 8}


def added(score, hand):
    """`added({"A": 3, "B": 0}, "B4")`"""
    team, key = hand
    return {**score, team: score[team] + POINTS[key]}


@dataclass
class RealGame:
    round: int
    teams: str
    target: int
    hands: list[str] = field(default_factory=list)

    @property
    def score(self):
        return {team: sum(POINTS[key] for scorer, key in self.hands if scorer == team) for team in self.teams}

    @property
    def has_reached_target(self):
        return max(self.score.values()) >= self.target

    @property
    def tied(self):
        return len(set(self.score.values())) == 1

    def any_hand(self, chance):
        return chance.choice(self.teams) + chance.choices(list(HOW_OFTEN), list(HOW_OFTEN.values()))[0]

    def __str__(self):
        return f"Game {self.round} {self.score}"
