"""The order of a night or of the season, and why."""

from collections.abc import Iterable

from upcard.state.explanations import Names, tie_break, why_it_won
from upcard.state.night import Night
from upcard.state.prizes import why_passed_down
from upcard.state.season import Season
from upcard.storage.models import DrawnCards, Week
from upcard_engine import Standings

from . import View


def rows_view(standings: Standings, week: Week) -> list[View]:
    """As of a week, which says who has withdrawn."""
    rows, names, members = [], week.league.names, set(week.members)
    for place in standings.places:
        record = standings.records[place.team]
        rows.append(
            {
                "team": place.team,
                "name": names[place.team],
                "rank": place.rank,
                "wins": record.wins,
                "losses": record.losses,
                "byes": record.byes,
                "missed": record.missed,
                "points_for": record.points_for,
                "points_against": record.points_against,
                "plus_minus": record.plus_minus,
                "tied": place.tied,
                "eligible": place.team not in standings.barred,
                "withdrawn": place.team not in members,
                "tie_break": tie_break(standings, place, names),
            }
        )
    return rows


def winner_view(standings: Standings, names: Names, over: bool) -> View | None:
    margin = standings.winner
    if margin is None:
        return None
    why = why_it_won(standings, names, over)
    return {"team": margin.team, "decided_by": margin.decided_by, "reason": why}


def card_draws_view(draws: Iterable[DrawnCards]) -> list[View]:
    return [
        {"number": number, "cards": draw["cards"], "by_app": draw["by_app"], "void": draw["void"]}
        for number, draw in enumerate(draws, 1)
    ]


def prize_view(season: Season) -> View:
    rules = season.league.rules
    return {
        "goes_to": rules.league_prize_goes_to,
        "text": rules.league_prize,
        "team": season.prize_winner,
        "passed_from": season.prize_passed_from,
        "note": why_passed_down(season),
    }


def season_view(season: Season) -> View:
    league, names = season.league, season.league.names
    weekly_winners = [_weekly_winner_view(night, names) for night in season.closed_nights]
    won = {(each["week"], each["winner"]["team"]) for each in weekly_winners if each["winner"]}

    def weeks_of(team: int) -> list[View]:
        return [
            {
                "week": night.week.number,
                "wins": record.wins,
                "losses": record.losses,
                "byes": record.byes,
                "missed": record.missed,
                "points_for": record.points_for,
                "plus_minus": record.plus_minus,
                "won": (night.week.number, team) in won,
            }
            for night in season.regular_nights
            if (record := night.records.get(team)) and record.wins + record.losses
        ]

    return {
        "standings": [
            {**row, "weeks": weeks_of(row["team"])}
            for row in rows_view(season.standings, league.current_week)
        ],
        "winner": winner_view(season.standings, names, season.finished),
        "finished": season.finished,
        "level": [sorted(group) for group in season.tied],
        "card_draws": card_draws_view(league.card_draws),
        "prize": prize_view(season),
        "weekly_winners": weekly_winners,
    }


def _weekly_winner_view(night: Night, names: Names) -> View:
    """Its winner is None while a correction has left the top tied."""
    week = night.week
    winner = winner_view(night.standings, names, over=True)
    rows = (row for row in rows_view(night.standings, week) if winner and row["team"] == winner["team"])
    return {
        "week": week.number,
        "date": week.date.isoformat(),
        "winner": winner,
        "players": week.league.team(winner["team"]).lineup(week.number) if winner else [],
        "weekly_prize": week.rules.weekly_prize,
        "player_prize": week.rules.player_prize,
        "row": next(rows, None),
    }
