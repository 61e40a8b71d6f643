"""The roster and a sign-up list, as organizers see them: with contact details."""

from collections.abc import Sequence

from openpyxl.utils import get_column_letter

from upcard.signups.reader import Reading
from upcard.signups.shapes import Column, Entry
from upcard.state.lookups import teams_with_players
from upcard.state.roster import singles_of, undone_withdrawal
from upcard.storage.models import League, Seat, Team

from . import View
from .teams import seat_view, team_view


def roster_view(league: League) -> View:
    return {
        "teams": [_roster_team_view(team) for team in teams_with_players(league)],
        "singles": [player_view(single) for single in singles_of(league)],
    }


def _roster_team_view(team: Team) -> View:
    return team_view(team) | {
        "players": [player_view(player) for player in team.players],
        "was_withdrawn_week": undone_withdrawal(team),
        "gives_up_prizes": team.gives_up_prizes,
    }


def player_view(player: Seat) -> View:
    return {**seat_view(player), "contact": player.contact}


def signups_view(reading: Reading) -> View:
    def row_view(row: int, entry: Entry | None, why: str | None = None, known: bool = False) -> View:
        said = {"team": entry.team, "players": entry.names} if entry else {"team": "", "players": []}
        rows = list(entry.rows) if entry else [row]
        return {
            "row": row,
            "rows": rows,
            "text": reading.text_of_row.get(row, ""),
            "why": why,
            "known": known,
        } | said

    rows = [row_view(entry.rows[0], entry) for entry in (*reading.teams, *reading.singles)]
    rows += [row_view(each.row, each.entry, each.why, each.known) for each in reading.skipped]
    return {
        "teams": [{"name": team.team, "players": team.names} for team in reading.teams],
        "singles": [single.names[0] for single in reading.singles],
        "skipped": [{"row": each.row, "why": each.why} for each in reading.skipped],
        "rows": sorted(rows, key=lambda row: row["row"]),
        "columns": columns_view(reading.columns),
        "notes": list(reading.notes),
        "encoding": reading.encoding,
    }


def columns_view(columns: Sequence[Column]) -> list[View]:
    return [
        {
            "index": column.index,
            "letter": get_column_letter(column.index + 1),
            "heading": column.heading,
            "meaning": column.meaning.value,
            "samples": list(column.samples),
        }
        for column in columns
    ]
