"""What outranks a game's scorecards: first a ruling, then the result that its night closed with."""

from dataclasses import replace

from .endings import can_end_at
from .game import Game
from .results import Result, Ruling
from .rules import Rules


def is_locked(ruling: Ruling | None, closed: bool) -> bool:
    """Whether scorecards no longer change a game."""
    return ruling is not None or closed


def locked_result(rules: Rules, ruling: Ruling | None, fixed: Result | None) -> Result | None:
    """The result of a game that was ruled on or closed, for which no scorecard need be read."""
    return ruling.result(rules) if ruling else fixed


def decide(game: Game, rules: Rules, ruling: Ruling | None, fixed: Result | None, closed: bool) -> Game:
    """The game as it counts. One that a correction adds to a closed night waits for a ruling."""
    if not is_locked(ruling, closed):
        return game
    if result := locked_result(rules, ruling, fixed):
        return replace(game, status="final", score=result.score, result=result)
    return replace(game, status="waiting", result=None)


def rejudged(game: Game, rules: Rules, fixed: Result) -> Result | None:
    """A closed game's result under other `rules`, by which `game` was judged. None if it is not over."""
    if game.official is None:
        return None
    agreeing = (scored for scored in game.live if scored.score == game.score)
    if game.result and (game.result.ended_by == "hands" or any(each.tally.ended_by for each in agreeing)):
        return game.result
    # A table that stopped at the old length did not run out of time, whatever it confirmed.
    stands_as_it_was = fixed.ended_by == "tiebreak" and game.score == fixed.score
    out_of_time = fixed.ended_by == "time" or stands_as_it_was or not all(game.official.tally.counted)
    return Result(game.score, game.leader, "time") if out_of_time and can_end_at(game.score, rules) else None
