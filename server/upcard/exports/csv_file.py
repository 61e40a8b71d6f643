"""CSV that a spreadsheet opens as it was meant, and that a program still reads plainly."""

import csv
import io

from upcard.basics.spreadsheet_text import guarded

from .sheets import Cell, Sheet


def as_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([sheet.columns, *(map(_written, row) for row in sheet.rows)])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _written(cell: Cell) -> Cell:
    return guarded(cell) if isinstance(cell, str) else cell
