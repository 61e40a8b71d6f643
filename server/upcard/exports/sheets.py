"""A league's results as rows and columns, whatever file they go into."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from upcard.basics.pacing import paced
from upcard.state.explanations import Names, tie_break, why_it_won
from upcard.state.night import Night, past_games
from upcard.state.season import Season
from upcard.storage.models import Game
from upcard_engine import Record, Result, Score, Sides
from upcard_engine.lines import Hand, Line, Misdeal, Renege, ScoreLine, points
from upcard_engine.score import NIL

from .chat_message import side_prize_lines

Cell = str | int | date | None
Row = dict[str, Cell]
FIGURES = ("wins", "losses", "points_for", "points_against", "plus_minus")
REMOVED = "(removed)"


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    @classmethod
    def of(
        cls, title: str, columns: Sequence[str], rows: Iterable[Row], if_used: Sequence[str] = ()
    ) -> "Sheet":
        """Columns that only some leagues need come last, and only if a row has something in them."""
        filled = list(rows)
        columns = [*columns, *(column for column in if_used if any(row.get(column) for row in filled))]
        return cls(title, columns, [[row.get(column) for column in columns] for row in paced(filled)])


def weekly_winners(season: Season) -> Sheet:
    columns = ["week", "date", "team", "players", *FIGURES, "decided_by", "reason"]
    rows = map(_winner_row, season.closed_nights)
    return Sheet.of("Weekly winners", columns, rows, if_used=["ties", "side_prizes"])


def standings(season: Season) -> Sheet:
    weeks = [f"week_{night.week.number}_wins" for night in season.regular_nights]
    columns = ["rank", "team", "players", *FIGURES, "byes", "missed", *weeks, "eligible", "tie_break"]
    loners = (
        ["loners"] if any(prize.for_ == "most_loners" for prize in season.league.rules.side_prizes) else []
    )
    return Sheet.of(
        "Standings", columns + loners, _standings_rows(season), ["ties", "weeks_dropped", "withdrawn_week"]
    )


def games(season: Season) -> Sheet:
    columns = ["week", "date", "stage", "round", "table", "team_a", "team_b", "score_a", "score_b"]
    rows = (row for night in _counted_nights(season) for row in _game_rows(night))
    return Sheet.of("Games", [*columns, "winner", "status", "ended_by"], rows)


def hands(season: Season) -> Sheet:
    """Every line of each game's official scorecard. A ruling may have given the game another score."""
    columns = ["week", "date", "round", "table", "team_a", "team_b", "hand", "entered", "result", "by"]
    columns += ["alone", "points_a", "points_b", "counted", "score_a", "score_b", "game_ruled_on"]
    names, nights = season.league.names, _counted_nights(season)
    rows = (row for night in nights for game in paced(night.games) for row in _hand_rows(night, game, names))
    return Sheet.of("Hands", columns, rows, if_used=["alone_by"])


SHEETS: dict[str, Callable[[Season], Sheet]] = {
    "weekly-winners": weekly_winners,
    "standings": standings,
    "games": games,
    "hands": hands,
}


def workbook_sheets(season: Season) -> list[Sheet]:
    """All of them, for people to read, so a single night's have no weeks in them."""
    sheets = [sheet(season) for sheet in SHEETS.values()]
    return [_of_one_night(sheet) for sheet in sheets] if season.league.is_single_night else sheets


def _of_one_night(sheet: Sheet) -> Sheet:
    kept = [at for at, column in enumerate(sheet.columns) if not column.startswith(("week", "stage"))]
    title = "Winner" if sheet.title == "Weekly winners" else sheet.title
    return Sheet(title, [sheet.columns[at] for at in kept], [[row[at] for at in kept] for row in sheet.rows])


def _winner_row(night: Night) -> Row:
    week, won = night.week, night.standings.winner
    row: Row = {"week": week.number, "date": week.date, "side_prizes": "; ".join(side_prize_lines(night))}
    if won is None:  # a correction has left the top tied
        return row
    team, why = week.league.team(won.team), why_it_won(night.standings, week.league.names)
    row |= {"team": team.name, "players": " & ".join(team.lineup(week.number))}
    return row | _figures(night.records[won.team]) | {"decided_by": won.decided_by, "reason": why}


def _standings_rows(season: Season) -> Iterator[Row]:
    league, order, names = season.league, season.standings, season.league.names
    this_week = league.current_week.number
    for place in paced(order.places):
        team = league.team(place.team)
        weekly = {night.week.number: night.records.get(team.id, Record()) for night in season.regular_nights}
        played = [week for week, record in weekly.items() if record.played]
        latest = max(played, default=this_week)
        yield {
            "rank": place.rank,
            "team": team.name,
            # Those who earned these figures, not someone who takes a seat over afterwards.
            "players": " & ".join(seat.holder_in(latest) for seat in team.players),
            **_figures(order.records[team.id]),
            **{
                f"week_{week}_wins": record.wins
                for week, record in weekly.items()
                if record.played or record.missed
            },
            "eligible": _yes(team.id not in order.barred),
            "tie_break": tie_break(order, place, names),
            "weeks_dropped": " & ".join(f"week {week}" for week in season.dropped[team.id]),
            "withdrawn_week": team.withdrawn_week,
        }


def _game_rows(night: Night) -> Iterator[Row]:
    week, names = night.week, night.week.league.names
    for round_ in week.rounds:
        stage = "playoffs" if week.playoff else "season"
        when: Row = {"week": week.number, "date": week.date, "stage": stage, "round": round_.number}
        for game in round_.games:
            if result := night.result(game):
                row = _game(game.sides, names, result)
            else:
                judged = night.judged(game)
                row = _sides(game.sides, names) | _score(judged.score) | {"status": judged.status}
            yield when | {"table": game.table} | row
        for past in past_games(round_):
            yield when | _game(past.sides, names, past.result)
        for team in round_.byes:
            bye: Row = {"team_a": names[team], "winner": names[team], "status": "final", "ended_by": "bye"}
            yield when | bye | _score(night.bye_scores[team])


def _game(sides: Sides, names: Names, result: Result) -> Row:
    row = _sides(sides, names) | _score(result.score) | {"status": "final", "ended_by": result.ended_by}
    return row | {"winner": row[f"team_{result.winner}"] if result.winner else None}


def _hand_rows(night: Night, game: Game, names: Names) -> Iterator[Row]:
    official = night.judged(game).played.official
    if official is None:
        return
    week, tally, sides = night.week, official.tally, _sides(game.sides, names)
    zone = ZoneInfo(week.league.timezone)
    where: Row = {"week": week.number, "date": week.date, "round": game.round.number, "table": game.table}
    where |= {**sides, "game_ruled_on": _yes(game.ruling is not None)}
    for index, line in enumerate(official.card.lines):
        row = where | _what(line, sides, names) | _score(tally.path[index + 1])
        if not isinstance(line, ScoreLine):
            worth = NIL if index == tally.unscored else points(line, week.rules)
            row |= {"points_a": worth.a, "points_b": worth.b}
        entered = line.at.astimezone(zone).replace(tzinfo=None, microsecond=0)
        yield row | {"hand": index + 1, "entered": entered, "counted": _yes(tally.counted[index])}


def _counted_nights(season: Season) -> list[Night]:
    return [season.night(week) for week in season.league.weeks if week.status != "cancelled"]


def _figures(record: Record) -> Row:
    return {figure: getattr(record, figure) for figure in (*FIGURES, "ties", "byes", "missed", "loners")}


def _sides(sides: Sides, names: Names) -> Row:
    a, b = (" & ".join(names.get(member, REMOVED) for member in side) for side in sides)
    return {"team_a": a, "team_b": b}


def _score(score: Score) -> Row:
    return {"score_a": score.a, "score_b": score.b}


def _what(line: Line, sides: Row, names: Names) -> Row:
    """The result, who called or reneged, and who played alone."""
    if isinstance(line, Hand):
        alone = [who for who, did in (("maker", line.alone), ("defender", line.defended_alone)) if did]
        alone_by = names.get(line.alone_by) if line.alone_by else None
        return {
            "result": line.result,
            "by": sides[f"team_{line.maker}"],
            "alone": " and ".join(alone),
            "alone_by": alone_by,
        }
    if isinstance(line, Renege):
        return {
            "result": "renege",
            "by": sides[f"team_{line.by}"],
            "alone": "maker" if line.against_loner else None,
        }
    return {"result": "misdeal" if isinstance(line, Misdeal) else "typed score"}


def _yes(true: bool) -> str:
    return "yes" if true else "no"
