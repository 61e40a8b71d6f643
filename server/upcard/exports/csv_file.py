"""CSV that a spreadsheet opens as it was meant, and that a program still reads plainly."""

import csv
import io
from functools import lru_cache

from upcard.basics.pacing import paced
from upcard.basics.spreadsheet_text import guarded

from .sheets import Cell, Sheet


def as_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_written, row) for row in paced([sheet.columns, *sheet.rows]))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


@lru_cache(maxsize=4096)  # the same few names fill a sheet
def _written(cell: Cell) -> Cell:
    return guarded(cell) if isinstance(cell, str) else cell
