"""A team's record over a night or a season."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .results import Result
from .rules import Rules
from .score import Score, TeamId
from .seating import Pair


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0  # byes included
    losses: int = 0  # missed rounds included
    byes: int = 0
    points_for: int = 0
    points_against: int = 0
    missed: int = 0

    @property
    def plus_minus(self) -> int:
        return self.points_for - self.points_against

    @property
    def played(self) -> int:
        return self.wins + self.losses - self.missed

    def __add__(self, other: "Record") -> "Record":
        return Record(
            self.wins + other.wins,
            self.losses + other.losses,
            self.byes + other.byes,
            self.points_for + other.points_for,
            self.points_against + other.points_against,
            self.missed + other.missed,
        )


MISSED_ROUND = Record(losses=1, missed=1)


@dataclass(frozen=True, slots=True)
class RoundResults:
    games: Mapping[Pair, Result | None]  # None until final
    bye: TeamId | None = None


def night_records(
    teams: Iterable[TeamId], rounds: Iterable[RoundResults], rules: Rules, closed: bool = False
) -> dict[TeamId, Record]:
    """The records of `teams` and of all who had a seat. Missed rounds are lost only once the night closes."""
    listed = dict.fromkeys(teams, Record())
    earned = [_round_records(round_, rules) for round_ in rounds if round_.games or round_.bye is not None]
    everyone = listed | {team: Record() for records in earned for team in records}
    missed = MISSED_ROUND if closed else Record()
    return {team: sum((records.get(team, missed) for records in earned), Record()) for team in everyone}


def season_records(
    teams: Iterable[TeamId], nights: Iterable[Mapping[TeamId, Record]]
) -> dict[TeamId, Record]:
    totals = dict.fromkeys(teams, Record())
    for night in nights:
        for team, record in night.items():
            totals[team] += record
    return totals


def _round_records(round_: RoundResults, rules: Rules) -> dict[TeamId, Record]:
    def record(score: Score, won: bool, byes: int = 0) -> Record:
        if rules.cap_points_at_target:
            score = Score(min(score.a, rules.target), min(score.b, rules.target))
        return Record(int(won), int(not won), byes, *score)

    records = {}
    for (a, b), result in round_.games.items():
        records[a] = record(result.score, result.winner == "a") if result else Record()
        records[b] = record(result.score.flipped(), result.winner == "b") if result else Record()
    if round_.bye is not None:
        records[round_.bye] = record(Score(rules.bye_points_for, rules.bye_points_against), True, byes=1)
    return records
