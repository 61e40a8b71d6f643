"""The season hand by hand: statistics and awards, and one team's games."""

from dataclasses import asdict

from upcard.state.judged_game import JudgedGame
from upcard.state.season import Season
from upcard.storage.scorecard_json import write_sides
from upcard_engine import Result, Score, ScoreLine, score_lines
from upcard_engine.statistics import PlayedGame, season_statistics

from . import View


def statistics_view(season: Season) -> View:
    nights = [night for night in season.regular_nights if night.week.status != "cancelled"]
    found = season_statistics(
        _played(judged, judged.result) for night in nights for judged in night.judged_games if judged.result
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
    nights = [season.night(week) for week in season.league.weeks if week.status != "cancelled"]
    return {
        "games": [
            _outing_view(night.judged(game), team)
            for night in nights
            for game in night.games
            if team in game.sides.members
        ]
    }


def _played(judged: JudgedGame, result: Result) -> PlayedGame:
    official = judged.played.official
    lines = official.card.lines if official else ()
    tally = official.tally if official else score_lines(lines, judged.setting.rules)
    named = write_sides(judged.sides)
    return PlayedGame(named["teams"], result, lines, tally, named["partners"])


def _outing_view(judged: JudgedGame, team: int) -> View:
    """A game from one team's side: its own points come first."""
    game, result, official = judged.game, judged.result, judged.played.official
    side = judged.sides.side_of(team)
    own, others = judged.sides if side == "a" else judged.sides.flipped()

    def facing(score: Score) -> Score:
        return score if side == "a" else score.flipped()

    hands = []
    if official and not all(isinstance(line, ScoreLine) for line in official.card.lines):
        steps = zip(official.tally.path[1:], official.tally.counted, strict=True)
        hands = [facing(score) for score, counted in steps if counted]
    return {
        "id": game.id,
        "week": judged.setting.week,
        "round": judged.setting.round,
        "opponent": others[0],
        "opponent_partner": others[1] if others[1:] else None,
        "partner": next((member for member in own if member != team), None),
        "status": judged.status,
        "ended_by": result.ended_by if result else None,
        "won": result is not None and result.winner == side,
        "tie": result is not None and result.tie,
        "excused": result is not None and result.excused == team,
        "score": facing(judged.score),
        "hands": hands,
        "typed": result is not None and _played(judged, result).typed,
    }
