"""An entrant's record over a night or a season."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import floor

from .results import Result
from .rules import Rules
from .score import Score, Side, TeamId
from .seating import Pair
from .sides import Sides


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0  # byes included
    losses: int = 0  # missed rounds included
    byes: int = 0
    points_for: int = 0
    points_against: int = 0
    missed: int = 0
    ties: int = 0
    loners: int = 0
    high_game: int = field(default=0, compare=False)  # the most points in a game played out

    @property
    def plus_minus(self) -> int:
        return self.points_for - self.points_against

    @property
    def wins_with_ties(self) -> float:
        return self.wins + self.ties / 2

    @property
    def rounds(self) -> int:
        """Those with a result, missed ones included."""
        return self.wins + self.losses + self.ties

    @property
    def played(self) -> int:
        return self.rounds - self.missed

    def __add__(self, other: "Record") -> "Record":
        return Record(
            self.wins + other.wins,
            self.losses + other.losses,
            self.byes + other.byes,
            self.points_for + other.points_for,
            self.points_against + other.points_against,
            self.missed + other.missed,
            self.ties + other.ties,
            self.loners + other.loners,
            max(self.high_game, other.high_game),
        )


MISSED_ROUND = Record(losses=1, missed=1)


@dataclass(frozen=True, slots=True)
class RoundResults:
    games: Mapping[Pair, Result | None] | Mapping[Sides, Result | None]  # None until final
    bye: TeamId | None = None
    byes: Sequence[TeamId] = ()  # where there can be several
    loners: Mapping[TeamId, int] = field(default_factory=dict)

    @property
    def tables(self) -> list[tuple[Sides, Result | None]]:
        return [
            (who if isinstance(who, Sides) else Sides.of(*who), result) for who, result in self.games.items()
        ]

    @property
    def sitting_out(self) -> list[TeamId]:
        """All who score a bye, as does the partner of a player who left in mid-game."""
        excused = (result.excused for result in self.games.values() if result)
        return [team for team in (self.bye, *self.byes, *excused) if team is not None]


def night_records(
    teams: Iterable[TeamId], rounds: Iterable[RoundResults], rules: Rules, closed: bool = False
) -> dict[TeamId, Record]:
    """The records of `teams` and of all who had a seat. Missed rounds are lost only once the night closes."""
    begun = [round_ for round_ in rounds if round_.games or round_.sitting_out]
    byes = bye_records(begun, rules)
    earned = [
        _game_records(round_, rules) | {team: byes[team] for team in round_.sitting_out} for round_ in begun
    ]
    everyone = dict.fromkeys([*teams, *(team for records in earned for team in records)])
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


def _game_records(round_: RoundResults, rules: Rules) -> dict[TeamId, Record]:
    records: dict[TeamId, Record] = {}
    for sides, result in round_.tables:
        if result is None:
            records |= dict.fromkeys(sides.members, Record())
            continue
        for team, side, score in _scores(sides, result, rules):
            won = result.winner == side
            records[team] = Record(
                wins=int(won),
                losses=int(not won and not result.tie),
                ties=int(result.tie),
                points_for=score.a,
                points_against=score.b,
                loners=round_.loners.get(team, 0),
                high_game=0 if result.ended_by == "forfeit" else score.a,
            )
    return records


def bye_records(rounds: Sequence[RoundResults], rules: Rules) -> dict[TeamId, Record]:
    """What one bye is worth to each entrant that has any."""
    played: dict[TeamId, list[Score]] = {team: [] for round_ in rounds for team in round_.sitting_out}
    for sides, result in (table for round_ in rounds for table in round_.tables):
        if rules.bye_scores_average and result and result.ended_by != "forfeit":
            for team, _, score in _scores(sides, result, rules):
                if team in played:
                    played[team].append(score)
    usual = _capped(Score(rules.bye_points_for, rules.bye_points_against), rules)
    return {
        team: Record(1, 0, 1, *(_average(scores) if scores else usual)) for team, scores in played.items()
    }


def _scores(sides: Sides, result: Result, rules: Rules) -> Iterator[tuple[TeamId, Side, Score]]:
    """Each entrant at a table, with its side and the score as standings count it, its own points first."""
    score = _capped(result.score, rules)
    yield from ((team, "a", score) for team in sides.a)
    yield from ((team, "b", score.flipped()) for team in sides.b)


def _capped(score: Score, rules: Rules) -> Score:
    cap = rules.points_cap
    return score if cap is None else Score(min(score.a, cap), min(score.b, cap))


def _average(scores: Sequence[Score]) -> Score:
    """Each side rounded half up."""
    return Score(*(floor(sum(points) / len(scores) + 0.5) for points in zip(*scores, strict=True)))
