"""The lines of a scorecard, and what each is worth."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from .rules import Rules
from .score import NIL, Score, Side, TeamId, opponent

HandResult = Literal["made", "march", "euchred", "shutout"]

MADE_POINTS = 1
MARCH_POINTS = 2
LONE_MARCH_POINTS = 4
EUCHRE_POINTS = 2


@dataclass(frozen=True, slots=True)
class Hand:
    at: datetime
    maker: Side
    result: HandResult
    alone: bool = False
    defended_alone: bool = False
    alone_by: TeamId | None = None  # which of two partners, where the table says


@dataclass(frozen=True, slots=True)
class Renege:
    at: datetime
    by: Side
    against_loner: bool = False


@dataclass(frozen=True, slots=True)
class Misdeal:
    """A misdeal, or a hand thrown in: the deal passes."""

    at: datetime


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """The score is now this: a paper result, forgotten hands, or a take-over from a dead phone."""

    at: datetime
    score: Score
    hands: int | None = None  # how many it stands for, in a game of so many hands
    winner: Side | None = None  # of the unscored hand that broke its tie


Deal = Hand | Renege | Misdeal
Line = Deal | ScoreLine


def points(deal: Deal, rules: Rules) -> Score:
    """What one deal adds to the score."""
    if isinstance(deal, Misdeal):
        return NIL
    if isinstance(deal, Renege):
        penalty = rules.renege_against_loner_points if deal.against_loner else rules.renege_points
        return Score.of(opponent(deal.by), penalty)
    if deal.result == "made":
        return Score.of(deal.maker, MADE_POINTS)
    if deal.result == "march":
        return Score.of(deal.maker, LONE_MARCH_POINTS if deal.alone else MARCH_POINTS)
    return Score.of(opponent(deal.maker), _defenders_points(deal, rules))


def _defenders_points(hand: Hand, rules: Rules) -> int:
    earned = rules.loner_euchred_points if hand.alone else EUCHRE_POINTS
    if hand.result == "shutout":
        earned = max(earned, rules.shutout_euchre_points)
    if hand.defended_alone and rules.lone_defender_points is not None:
        earned = max(earned, rules.lone_defender_points)
    return earned


def flipped(line: Line) -> Line:
    """The same line, on a scorecard that lists the teams the other way round."""
    if isinstance(line, Hand):
        return replace(line, maker=opponent(line.maker))
    if isinstance(line, Renege):
        return replace(line, by=opponent(line.by))
    if isinstance(line, ScoreLine):
        return replace(line, score=line.score.flipped(), winner=line.winner and opponent(line.winner))
    return line
