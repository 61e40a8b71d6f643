"""A sign-up list as the organizer checks it."""

from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from upcard.actions.roster.joining import Intake
from upcard.signups.shapes import Column

from . import View

LETTERS = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]  # as a spreadsheet has them


def signups_view(intake: Intake) -> View:
    reading = intake.reading
    skipped = sorted((row, entry.why) for entry in reading.entries if entry.why for row in entry.rows)
    return {
        "teams": [{"name": team.team or team.names[0], "players": team.names} for team in intake.teams],
        "singles": [single.names[0] for single in intake.singles],
        "skipped": [{"row": row, "why": why} for row, why in skipped],
        "doubts": [{"row": entry.row, "why": entry.doubt} for entry in reading.entries if entry.doubt],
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
            "letter": LETTERS[column.index],
            "heading": column.heading,
            "meaning": column.meaning.value,
            "samples": [cell for cell in column.cells if cell][:3],
            "guessed": column.guessed,
        }
        for column in columns
    ]
