"""Who wins each of a night's prizes beside the winner's. Those who tie share one."""

from collections.abc import Callable

from .records import Record
from .rules import SidePrize
from .score import TeamId
from .standings import Standings


def side_prize_winners(prize: SidePrize, standings: Standings) -> list[TeamId]:
    """Nobody, where a tie above has used up the place or no entrant has done the thing."""
    match prize.for_:
        case "place":
            return _in_place(standings, prize.place)
        case "last":
            return _last(standings)
        case "most_loners":
            return _most(standings, lambda record: record.loners)
    return _most(standings, lambda record: record.high_game)


def _in_place(standings: Standings, wanted: int | None) -> list[TeamId]:
    place = 1
    for tied in standings.order(standings.contenders):
        if place == wanted:
            return sorted(tied)
        place += len(tied)
    return []


def _last(standings: Standings) -> list[TeamId]:
    """Missing a game is no way to win it."""
    steps = standings.order([team for team in standings.contenders if not standings.records[team].missed])
    return sorted(steps[-1]) if steps else []


def _most(standings: Standings, figure: Callable[[Record], int]) -> list[TeamId]:
    figures = {team: figure(standings.records[team]) for team in standings.contenders}
    most = max(figures.values(), default=0)
    return sorted(team for team in figures if most and figures[team] == most)
