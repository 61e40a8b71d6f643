"""CSV that a spreadsheet opens as it was meant, and that a program still reads plainly."""

import calendar
import csv
import io
import re
import unicodedata

from .sheets import Cell, Sheet

_MONTHS = {name.lower() for name in (*calendar.month_name, *calendar.month_abbr, "sept")}
# Words that leave the digits beside them a date, a time or a number: "May 5", "7 pm", "1e5".
_PART_OF_A_VALUE = _MONTHS | {"am", "pm", "a", "p", "e", "t", "z"}


def as_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([sheet.columns, *(map(_written, row) for row in sheet.rows)])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _written(cell: Cell) -> Cell:
    """CSV has no types, so only a leading apostrophe keeps such text as text."""
    return f"'{cell}" if isinstance(cell, str) and _would_be_misread(cell) else cell


def _would_be_misread(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    if plain.startswith(("=", "+", "-", "@")) or plain in ("true", "false", "#n/a"):
        return True
    if re.fullmatch(r"#[a-z/0]+[!?]", plain):  # an error value, such as #REF!
        return True
    return bool(re.search(r"\d", plain)) and _PART_OF_A_VALUE.issuperset(re.findall(r"[^\W\d]+", plain))
