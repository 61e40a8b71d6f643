"""CSV that a spreadsheet opens as it was meant, and that a program still reads plainly."""

import calendar
import csv
import io
import re
import unicodedata

from .sheets import Cell, Sheet

_MONTHS = {name.lower() for name in (*calendar.month_name, *calendar.month_abbr, "sept")}
# Like a month, these leave digits a date, a time or a number ("7 pm", "1e5"), unless they come first ("T1").
_AFTER_DIGITS = {"am", "pm", "a", "p", "e", "t", "z"}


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
    parts = re.findall(r"\d+|[^\W\d]+", plain)
    words = [part for part in parts if not part.isdecimal()]
    return len(words) < len(parts) and parts[0] not in _AFTER_DIGITS and {*words} <= _MONTHS | _AFTER_DIGITS
