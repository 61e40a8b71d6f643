"""Why one team stands above another, in a sentence."""

from collections.abc import Mapping

from .records import Record
from .score import TeamId
from .standings import Margin

RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def reason(
    margin: Margin, records: Mapping[TeamId, Record], names: Mapping[TeamId, str], verb: str = "won"
) -> str:
    """`verb` reads before "on": "won" once it is over, "ahead" until then."""
    mine = records[margin.team]
    wins, points = counted(mine.wins, "win"), counted(mine.points_for, "point")
    if margin.rival is None:
        return f"{wins}, and no other team in the running has a result."
    theirs, rival = records[margin.rival], names[margin.rival]
    if margin.cards:
        high, low = (RANK_NAMES.get(rank, rank) for rank in margin.cards)
        figures = f"{wins}, {points} and {_signed(mine.plus_minus)}"
        return f"Tied with {rival} on {figures}; {verb} on high card, {high} to {low}."
    if margin.decided_by == "plus_minus":
        gap = f"{_signed(mine.plus_minus)} to {_signed(theirs.plus_minus)}"
        return f"Tied with {rival} on {wins} and {points}; {verb} on plus/minus, {gap}."
    if margin.decided_by == "points":
        return f"Tied with {rival} on {wins}; {verb} on points, {mine.points_for} to {theirs.points_for}."
    return f"Most wins: {mine.wins}, to {theirs.wins} for {rival}."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"
