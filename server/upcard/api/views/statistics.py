"""The season hand by hand: statistics and awards, and one team's games."""

from dataclasses import asdict

from upcard.basics.refusals import NotFound
from upcard.state.judged_game import JudgedGame
from upcard.state.season import Season
from upcard_engine import Result, Score, ScoreLine, score_lines
from upcard_engine.statistics import PlayedGame, season_statistics

from . import View


def statistics_view(season: Season) -> View:
    nights = [night for night in season.regular_nights if night.week.status != "cancelled"]
    found = season_statistics(
        _played(table, table.result) for night in nights for table in night.judged_games if table.result
    )
    names = season.league.names
    teams = sorted(found.teams, key=lambda team: names[team].casefold())
    return {
        "teams": [{"team": team, **asdict(found.teams[team])} for team in teams],
        "awards": [asdict(award) for award in found.awards],
        "games_counted": found.games_counted,
        "games_left_out": found.games_left_out,
    }


def team_games_view(season: Season, team: int) -> View:
    league = season.league
    if team not in league.names:
        raise NotFound("This league has no such team.")
    nights = [season.night(week) for week in league.weeks if week.status != "cancelled"]
    return {
        "games": [
            _outing_view(night.judged(game), team)
            for night in nights
            for game in night.games
            if team in (game.team_a, game.team_b)
        ]
    }


def _played(table: JudgedGame, result: Result) -> PlayedGame:
    official = table.played.official
    lines = official.card.lines if official else ()
    tally = official.tally if official else score_lines(lines, table.setting.rules)
    return PlayedGame({"a": table.game.team_a, "b": table.game.team_b}, result, lines, tally)


def _outing_view(table: JudgedGame, team: int) -> View:
    """A game from one team's side: its own points come first."""
    game, result, official = table.game, table.result, table.played.official

    def facing(score: Score) -> Score:
        return score if team == game.team_a else score.flipped()

    hands = []
    if official and not all(isinstance(line, ScoreLine) for line in official.card.lines):
        steps = zip(official.tally.path[1:], official.tally.counted, strict=True)
        hands = [facing(score) for score, counted in steps if counted]
    return {
        "id": game.id,
        "week": table.setting.week,
        "round": table.setting.round,
        "opponent": game.team_b if team == game.team_a else game.team_a,
        "status": table.status,
        "ended_by": result.ended_by if result else None,
        "won": table.winner == team,
        "score": facing(table.score),
        "hands": hands,
        "typed": result is not None and _played(table, result).typed,
    }
