"""The playoff bracket: single elimination, derived from the seeds and the results so far."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from .errors import RuleError
from .score import TeamId

# Who won each finished game, by round and teams. None is a double forfeit.
Winners = Mapping[tuple[int, frozenset[TeamId]], TeamId | None]
MatchState = Literal["waiting", "rest", "walkover", "empty", "game"]


@dataclass(frozen=True, slots=True)
class Match:
    a: TeamId | None
    b: TeamId | None
    state: MatchState
    winner: TeamId | None = None
    decided: bool = True  # with no winner, nobody comes out of it


@dataclass(frozen=True, slots=True)
class Bracket:
    seeds: tuple[TeamId, ...]
    rounds: tuple[tuple[Match, ...], ...]

    @property
    def finished(self) -> bool:
        return self.rounds[-1][0].decided

    @property
    def champion(self) -> TeamId | None:
        return self.rounds[-1][0].winner

    def prize_winner(self, barred: Collection[TeamId]) -> TeamId | None:
        """The champion. If it is disqualified: the team that went furthest, then the higher seed."""
        if self.champion is None or self.champion not in barred:
            return self.champion
        reached = {team: n for n, round_ in enumerate(self.rounds) for m in round_ for team in (m.a, m.b)}
        return max((team for team in self.seeds if team not in barred), key=reached.__getitem__, default=None)


def rounds_needed(teams: int) -> int:
    return (teams - 1).bit_length()


def play_out(seeds: Sequence[TeamId], winners: Winners) -> Bracket:
    if len(seeds) < 2:
        raise RuleError("Playoffs need at least two teams.")
    count = rounds_needed(len(seeds))
    entrants = [seeds[seed - 1] if seed <= len(seeds) else None for seed in _seed_order(count)]
    feeders = tuple(Match(team, None, "rest", team) for team in entrants)
    rounds = []
    for number in range(1, count + 1):
        feeders = tuple(
            _meet(x, y, number, winners) for x, y in zip(feeders[::2], feeders[1::2], strict=True)
        )
        rounds.append(feeders)
    return Bracket(tuple(seeds), tuple(rounds))


def _seed_order(rounds: int) -> list[int]:
    """Seeds down the first column, so that 1 meets the lowest and 1 and 2 only in the final."""
    order = [1]
    for _ in range(rounds):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def _meet(x: Match, y: Match, number: int, winners: Winners) -> Match:
    a, b = x.winner, y.winner
    if not (x.decided and y.decided):
        return Match(a, b, "waiting", decided=False)
    if a is not None and b is not None:
        game = (number, frozenset((a, b)))
        return Match(a, b, "game", winners.get(game), decided=game in winners)
    if a is None and b is None:
        return Match(a, b, "empty")
    return Match(a, b, "rest" if number == 1 else "walkover", b if a is None else a)
