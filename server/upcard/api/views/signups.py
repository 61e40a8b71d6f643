"""A sign-up list as the organizer checks it."""

from collections.abc import Sequence

from openpyxl.utils import get_column_letter

from upcard.signups.reader import Reading
from upcard.signups.shapes import Column

from . import View


def signups_view(reading: Reading, in_pairs: bool) -> View:
    new = [entry for entry in reading.entries if not entry.why]
    singles = [entry for entry in new if in_pairs and len(entry.people) == 1]
    teams = [entry for entry in new if not in_pairs or len(entry.people) == 2]
    skipped = sorted((row, entry.why) for entry in reading.entries if entry.why for row in entry.rows)
    return {
        "teams": [{"name": team.team or team.names[0], "players": team.names} for team in teams],
        "singles": [single.names[0] for single in singles],
        "skipped": [{"row": row, "why": why} for row, why in skipped],
        "doubts": [{"row": entry.row, "why": entry.doubt} for entry in new if entry.doubt],
        "rows": [
            {
                "row": row,
                "rows": entry.rows,
                "text": reading.text_of_row.get(row, ""),
                "team": entry.team,
                "players": entry.names,
                "why": entry.why or None,
                "known": entry.known,
                "optional": entry.optional,
                "doubt": entry.doubt or None,
            }
            for entry in reading.entries
            for row in (entry.rows if entry.why else entry.rows[:1])
        ],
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
            "guessed": column.guessed,
        }
        for column in columns
    ]
