"""The order of a night or of the season, and why."""

from collections.abc import Iterable

from upcard.state.explanations import (
    Names,
    Stakes,
    stakes_of_night,
    stakes_of_season,
    tie_break,
    tie_break_matters,
    why_it_won,
)
from upcard.state.night import Night
from upcard.state.prizes import why_passed_down
from upcard.state.season import Season
from upcard.storage.models import DrawnCards, Week
from upcard.storage.rules_json import write_side_prize
from upcard_engine import Record, Standings

from . import View


def rows_view(standings: Standings, week: Week, stakes: Stakes) -> list[View]:
    """The standings' rows. `week` says who has withdrawn."""
    rows, names, members = [], week.league.names, set(week.members)
    for place in standings.places:
        record, reason = standings.records[place.team], tie_break(standings, place, names)
        rows.append(
            {
                "team": place.team,
                "name": names[place.team],
                "rank": place.rank,
                **_figures_view(record),
                "points_against": record.points_against,
                "tied": place.tied,
                "eligible": place.team not in standings.barred,
                "withdrawn": place.team not in members,
                "tie_break": reason,
                "tie_break_matters": reason is not None and tie_break_matters(place, stakes),
            }
        )
    return rows


def _figures_view(record: Record) -> View:
    figures = ("wins", "losses", "ties", "byes", "missed", "points_for", "plus_minus", "loners")
    return {figure: getattr(record, figure) for figure in figures}


def side_prizes_view(night: Night) -> list[View]:
    won = night.side_prizes if night.week.status == "closed" else []
    return [{**write_side_prize(prize), "teams": teams} for prize, teams in won]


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
                **_figures_view(record),
                "dropped": night.week.number in season.dropped[team],
                "won": (night.week.number, team) in won,
            }
            for night in season.regular_nights
            if (record := night.records.get(team)) and record.rounds
        ]

    return {
        "standings": [
            {**row, "weeks": weeks_of(row["team"])}
            for row in rows_view(season.standings, league.current_week, stakes_of_season(season))
        ],
        "winner": winner_view(season.standings, names, season.finished),
        "finished": season.finished,
        "level": [sorted(group) for group in season.tied],
        "card_draws": card_draws_view(league.card_draws),
        "prize": prize_view(season),
        "weekly_winners": weekly_winners,
    }


def _weekly_winner_view(night: Night, names: Names) -> View:
    """A closed night's winner, who is None while a correction has left the top tied."""
    week = night.week
    winner = winner_view(night.standings, names, over=True)
    rows = {row["team"]: row for row in rows_view(night.standings, week, stakes_of_night(night))}
    return {
        "week": week.number,
        "date": week.date.isoformat(),
        "winner": winner,
        "players": week.league.team(winner["team"]).lineup(week.number) if winner else [],
        "weekly_prize": week.rules.weekly_prize,
        "player_prize": week.rules.player_prize,
        "side_prizes": side_prizes_view(night),
        "row": rows[winner["team"]] if winner else None,
    }
