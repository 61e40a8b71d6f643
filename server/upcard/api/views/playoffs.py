"""The playoff bracket."""

from upcard.state.playoffs import playoff_week, started, warnings
from upcard.state.season import Season
from upcard.state.week_names import round_name
from upcard_engine import Sides
from upcard_engine.bracket import Match

from . import View
from .games import game_view
from .standings import prize_view


def playoffs_view(season: Season) -> View:
    week, bracket = playoff_week(season.league), season.bracket
    night = season.night(week)
    games = {(game.round.number, game.pair): game for game in night.games}
    seeds: dict[int | None, int] = {team: seed for seed, team in enumerate(season.league.seeds, 1)}

    def match_view(number: int, match: Match) -> View:
        game = games.get((number, Sides.of(match.a, match.b).key)) if match.a else None
        return {
            "a": match.a,
            "b": match.b,
            "seeds": {"a": seeds.get(match.a), "b": seeds.get(match.b)},
            "state": match.state,
            "game": game_view(night.judged(game)) if game else None,
            "winner": match.winner,
        }

    rounds = bracket.rounds if bracket else ()
    return {
        "week": week.number,
        "seeds": season.league.seeds,
        "champion": bracket.champion if bracket else None,
        "started": started(season),
        "finished": bool(bracket and bracket.finished),
        "warnings": list(warnings(season)),
        "prize": prize_view(season),
        "rounds": [
            {"number": n, "name": round_name(week, n), "matches": [match_view(n, m) for m in matches]}
            for n, matches in enumerate(rounds, 1)
        ],
    }
