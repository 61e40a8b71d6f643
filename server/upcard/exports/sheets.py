"""A league's results as rows and columns, whatever file they go into."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from upcard.api.views.standings import season_view, weekly_winners_view
from upcard.state.season import Season
from upcard_engine.lines import Hand, Line, Misdeal, Renege, ScoreLine, points
from upcard_engine.score import NIL, Score, Side

Cell = str | int | date | None
FIGURES = ("wins", "losses", "points_for", "points_against", "plus_minus")


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def weekly_winners(season: Season) -> Sheet:
    """A week whose top is level keeps its row, with no team."""
    rows = []
    for week in weekly_winners_view(season):
        row, winner = week["row"] or {}, week["winner"] or {}
        rows.append(
            [
                week["week"],
                date.fromisoformat(week["date"]),
                row.get("name"),
                " & ".join(week["players"]),
                *map(row.get, FIGURES),
                winner.get("decided_by"),
                winner.get("reason"),
            ]
        )
    return Sheet(
        "Weekly winners", ["week", "date", "team", "players", *FIGURES, "decided_by", "reason"], rows
    )


def standings(season: Season) -> Sheet:
    numbers = [night.week.number for night in season.regular_nights]
    players = {team.id: [player.name for player in team.players] for team in season.league.teams}
    rows = []
    for row in season_view(season)["standings"]:
        wins = {week["week"]: week["wins"] for week in row["weeks"]}
        rows.append(
            [
                row["rank"],
                row["name"],
                " & ".join(players[row["team"]]),
                *(row[figure] for figure in (*FIGURES, "byes", "missed")),
                *map(wins.get, numbers),
                _yes(row["eligible"]),
                row["tie_break"],
            ]
        )
    weeks = [f"week_{number}_wins" for number in numbers]
    columns = ["rank", "team", "players", *FIGURES, "byes", "missed", *weeks, "eligible", "tie_break"]
    return Sheet("Standings", columns, rows)


def games(season: Season) -> Sheet:
    columns = ["week", "date", "stage", "round", "table", "team_a", "team_b", "score_a", "score_b"]
    return Sheet("Games", [*columns, "winner", "status", "ended_by"], list(_game_rows(season)))


def hands(season: Season) -> Sheet:
    """Every line of each game's official card. A ruling may have given the game another score."""
    columns = ["week", "date", "round", "table", "team_a", "team_b", "hand", "entered", "result", "by"]
    columns += ["alone", "points_a", "points_b", "counted", "score_a", "score_b", "game_ruled_on"]
    return Sheet("Hands", columns, list(_hand_rows(season)))


SHEETS: dict[str, Callable[[Season], Sheet]] = {
    "weekly-winners": weekly_winners,
    "standings": standings,
    "games": games,
    "hands": hands,
}


def _game_rows(season: Season) -> Iterator[list[Cell]]:
    names = season.league.names
    for week in season.league.weeks:
        if week.status == "cancelled":
            continue
        night = season.night(week)
        for round_ in week.rounds:
            when: list[Cell] = [
                week.number,
                week.date,
                "playoffs" if week.playoff else "season",
                round_.number,
            ]
            for game in round_.games:
                table = night.judged(game)
                winner = names[table.winner] if table.winner else None
                outcome = [winner, table.status, table.result.ended_by if table.result else None]
                yield [*when, game.table, names[game.team_a], names[game.team_b], *table.score, *outcome]
            if round_.bye is not None:
                team, rules = names[round_.bye], week.rules
                yield [
                    *when,
                    None,
                    team,
                    None,
                    rules.bye_points_for,
                    rules.bye_points_against,
                    team,
                    "final",
                    "bye",
                ]


def _hand_rows(season: Season) -> Iterator[list[Cell]]:
    names, zone = season.league.names, ZoneInfo(season.league.timezone)
    for week in season.league.weeks:
        for table in season.night(week).judged_games if week.status != "cancelled" else ():
            game, official, score = table.game, table.played.official, NIL
            if official is None:
                continue
            teams: dict[Side, str] = {"a": names[game.team_a], "b": names[game.team_b]}
            where: list[Cell] = [week.number, week.date, table.setting.round, game.table, *teams.values()]
            for number, (line, counted) in enumerate(
                zip(official.card.lines, official.tally.counted, strict=True), 1
            ):
                worth: Score | tuple[None, None] = (None, None)
                if isinstance(line, ScoreLine):
                    score = line.score
                else:
                    worth = points(line, week.rules)
                    score = score.plus(worth) if counted else score
                entered = line.at.astimezone(zone).replace(tzinfo=None, microsecond=0)
                ruled = _yes(game.ruling is not None)
                yield [*where, number, entered, *_what(line, teams), *worth, _yes(counted), *score, ruled]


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
