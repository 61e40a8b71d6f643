"""What only hand-by-hand scoring can tell: calls, euchres, marches, loners, comebacks, and their awards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .lines import Hand, Line, ScoreLine
from .loners import loners, scored_hands
from .reasons import counted
from .results import Result
from .score import Side, TeamId, opponent
from .scorecards import Scorecard, ScoredCard
from .scoring import Tally
from .sides import Sides

# One lucky call is no record.
FEWEST_CALLS_FOR_AWARD = 10


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A final game, and its official card. One with no card has no lines."""

    teams: Mapping[Side, TeamId]
    result: Result
    lines: Sequence[Line]
    tally: Tally
    partners: Mapping[Side, TeamId] | None = None  # where they rotate

    @property
    def sides(self) -> Sides:
        partners = self.partners or {}
        return Sides.of(self.teams["a"], self.teams["b"], partners.get("a"), partners.get("b"))

    @property
    def scored(self) -> ScoredCard:
        return ScoredCard(Scorecard("", lines=tuple(self.lines)), self.tally)

    @property
    def typed(self) -> bool:
        """Some of its score was typed or ruled, so its hands do not tell the whole story."""
        if not self.lines or self.tally.score != self.result.score:
            return True
        return any(isinstance(line, ScoreLine) for line in self.lines)


@dataclass(frozen=True, slots=True)
class Figures:
    games: int = 0
    calls: int = 0
    calls_made: int = 0
    euchres: int = 0  # of the other team
    marches: int = 0  # all five tricks, with a partner
    loners: int = 0  # all five tricks, alone
    comeback: int = 0  # the most points behind in a game that it went on to win

    def plus(self, other: "Figures") -> "Figures":
        return Figures(
            self.games + other.games,
            self.calls + other.calls,
            self.calls_made + other.calls_made,
            self.euchres + other.euchres,
            self.marches + other.marches,
            self.loners + other.loners,
            max(self.comeback, other.comeback),
        )


@dataclass(frozen=True, slots=True)
class Award:
    key: str
    title: str
    teams: tuple[TeamId, ...]  # shared by all who are tied
    feat: str


@dataclass(frozen=True, slots=True)
class Statistics:
    teams: Mapping[TeamId, Figures]
    awards: tuple[Award, ...]
    games_counted: int
    games_left_out: int


def season_statistics(games: Iterable[PlayedGame]) -> Statistics:
    played = list(games)
    tapped = [game for game in played if not game.typed]
    teams: defaultdict[TeamId, Figures] = defaultdict(Figures)
    for game in tapped:
        alone = loners(game.scored, game.sides)
        for side in game.teams:
            for team in game.sides.on(side):
                teams[team] = teams[team].plus(_figures(game, side, alone[team]))
    return Statistics(dict(teams), tuple(_awards(teams)), len(tapped), len(played) - len(tapped))


def _figures(game: PlayedGame, side: Side, own_loners: int) -> Figures:
    """A side's, which both of two partners get. A loner is one player's own."""
    hands = list(scored_hands(game.scored))
    calls = [hand for hand in hands if hand.maker == side]
    marches = [hand for hand in calls if hand.result == "march"]
    return Figures(
        games=1,
        calls=len(calls),
        calls_made=sum(_was_made(hand) for hand in calls),
        euchres=sum(hand.maker == opponent(side) and not _was_made(hand) for hand in hands),
        marches=sum(not hand.alone for hand in marches),
        loners=own_loners,
        comeback=_comeback(game, side),
    )


def _was_made(hand: Hand) -> bool:
    return hand.result in ("made", "march")


def _comeback(game: PlayedGame, side: Side) -> int:
    if game.result.winner != side or game.result.ended_by == "forfeit":
        return 0
    return max(score.b - score.a if side == "a" else score.a - score.b for score in game.tally.path)


def _call_rate(figures: Figures) -> Fraction | int:
    return Fraction(figures.calls_made, figures.calls) if figures.calls >= FEWEST_CALLS_FOR_AWARD else 0


_AWARDS: tuple[tuple[str, str, Callable[[Figures], Fraction | int], Callable[[Figures], str]], ...] = (
    ("calls", "Safe hands", _call_rate, lambda f: f"Made {f.calls_made / f.calls:.0%} of their calls"),
    ("euchres", "Brick wall", lambda f: f.euchres, lambda f: counted(f.euchres, "euchre")),
    ("marches", "Clean sweep", lambda f: f.marches, lambda f: f"All five in {counted(f.marches, 'hand')}"),
    ("loners", "Lone wolves", lambda f: f.loners, lambda f: counted(f.loners, "loner")),
    ("comeback", "Never say die", lambda f: f.comeback, lambda f: f"Won from {f.comeback} behind"),
)


def _awards(teams: Mapping[TeamId, Figures]) -> Iterable[Award]:
    for key, title, measure, feat in _AWARDS:
        if best := max(map(measure, teams.values()), default=0):
            holders = tuple(sorted(team for team, figures in teams.items() if measure(figures) == best))
            yield Award(key, title, holders, feat(teams[holders[0]]))
