"""A league's results as rows and columns, whatever file they go into."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from upcard.state.explanations import tie_break, why_it_won
from upcard.state.night import Night
from upcard.state.season import Season
from upcard_engine import Record
from upcard_engine.lines import Hand, Line, Misdeal, Renege, ScoreLine, points
from upcard_engine.score import NIL, Score, Side

Cell = str | int | date | None
FIGURES = ("wins", "losses", "points_for", "points_against", "plus_minus")


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def weekly_winners(season: Season) -> Sheet:
    columns = ["week", "date", "team", "players", *FIGURES, "decided_by", "reason"]
    rows = []
    for night in season.closed_nights:
        week, won = night.week, night.standings.winner
        row: list[Cell] = [None] * (len(columns) - 2)  # while a correction has left the top tied
        if won:
            team, figures = season.league.team(won.team), _figures(night.records[won.team])
            why = why_it_won(night.standings, season.league.names)
            row = [team.name, " & ".join(team.lineup(week.number)), *figures, won.decided_by, why]
        rows.append([week.number, week.date, *row])
    return Sheet("Weekly winners", columns, rows)


def standings(season: Season) -> Sheet:
    weeks = [f"week_{night.week.number}_wins" for night in season.regular_nights]
    columns = ["rank", "team", "players", *FIGURES, "byes", "missed", *weeks, "eligible", "tie_break"]
    return Sheet("Standings", columns, list(_standings_rows(season)))


def games(season: Season) -> Sheet:
    columns = ["week", "date", "stage", "round", "table", "team_a", "team_b", "score_a", "score_b"]
    return Sheet("Games", [*columns, "winner", "status", "ended_by"], list(_game_rows(season)))


def hands(season: Season) -> Sheet:
    """Every line of each game's official scorecard. A ruling may have given the game another score."""
    columns = ["week", "date", "round", "table", "team_a", "team_b", "hand", "entered", "result", "by"]
    columns += ["alone", "points_a", "points_b", "counted", "score_a", "score_b", "game_ruled_on"]
    return Sheet("Hands", columns, list(_hand_rows(season)))


SHEETS: dict[str, Callable[[Season], Sheet]] = {
    "weekly-winners": weekly_winners,
    "standings": standings,
    "games": games,
    "hands": hands,
}


def _standings_rows(season: Season) -> Iterator[list[Cell]]:
    league, order, names = season.league, season.standings, season.league.names
    for place in order.places:
        team, record = league.team(place.team), order.records[place.team]
        weekly = {night.week.number: night.records.get(team.id, Record()) for night in season.regular_nights}
        # Those who earned these figures, not someone who takes a seat over afterwards.
        latest = max(
            (week for week, each in weekly.items() if each.played), default=league.current_week.number
        )
        players = " & ".join(seat.holder_in(latest) for seat in team.players)
        wins = [each.wins if each.wins + each.losses else None for each in weekly.values()]
        figures = [*_figures(record), record.byes, record.missed, *wins]
        eligible = _yes(team.id not in order.barred)
        yield [place.rank, team.name, players, *figures, eligible, tie_break(order, place, names)]


def _game_rows(season: Season) -> Iterator[list[Cell]]:
    names = season.league.names
    for night in _counted_nights(season):
        week, stage = night.week, "playoffs" if night.week.playoff else "season"
        for round_ in week.rounds:
            when: list[Cell] = [week.number, week.date, stage, round_.number]
            for game in round_.games:
                judged = night.judged(game)
                winner = names[judged.winner] if judged.winner else None
                outcome = [winner, judged.status, judged.result.ended_by if judged.result else None]
                yield [*when, game.table, names[game.team_a], names[game.team_b], *judged.score, *outcome]
            if round_.bye is not None:
                team, score = names[round_.bye], (week.rules.bye_points_for, week.rules.bye_points_against)
                yield [*when, None, team, None, *score, team, "final", "bye"]


def _hand_rows(season: Season) -> Iterator[list[Cell]]:
    names, zone = season.league.names, ZoneInfo(season.league.timezone)
    for night in _counted_nights(season):
        for judged in night.judged_games:
            week, game, official = night.week, judged.game, judged.played.official
            if official is None:
                continue
            teams: dict[Side, str] = {"a": names[game.team_a], "b": names[game.team_b]}
            where: list[Cell] = [week.number, week.date, judged.setting.round, game.table, *teams.values()]
            ruled, score = _yes(game.ruling is not None), NIL
            lines = zip(official.card.lines, official.tally.counted, strict=True)
            for number, (line, counted) in enumerate(lines, 1):
                worth: Score | tuple[None, None] = (None, None)
                if isinstance(line, ScoreLine):
                    score = line.score
                else:
                    worth = points(line, week.rules)
                    score = score.plus(worth) if counted else score
                entered = line.at.astimezone(zone).replace(tzinfo=None, microsecond=0)
                yield [*where, number, entered, *_what(line, teams), *worth, _yes(counted), *score, ruled]


def _counted_nights(season: Season) -> list[Night]:
    return [season.night(week) for week in season.league.weeks if week.status != "cancelled"]


def _figures(record: Record) -> list[int]:
    return [getattr(record, figure) for figure in FIGURES]


def _what(line: Line, teams: dict[Side, str]) -> list[Cell]:
    """The result, who called or reneged, and who played alone."""
    if isinstance(line, Hand):
        alone = [who for who, did in (("maker", line.alone), ("defender", line.defended_alone)) if did]
        return [line.result, teams[line.maker], " and ".join(alone)]
    if isinstance(line, Renege):
        return ["renege", teams[line.by], "maker" if line.against_loner else None]
    return ["misdeal" if isinstance(line, Misdeal) else "typed score", None, None]


def _yes(true: bool) -> str:
    return "yes" if true else "no"
