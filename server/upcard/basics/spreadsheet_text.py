"""Keeping text as text in a CSV file. It has no types, so only a leading apostrophe can."""

import calendar
import re
import unicodedata

_MONTHS = {name.lower() for name in (*calendar.month_name, *calendar.month_abbr, "sept")}
# Like a month, these leave digits a date, a time or a number ("7 pm", "1e5"), unless they come first ("T1").
_AFTER_DIGITS = {"am", "pm", "a", "p", "e", "t", "z"}


def guarded(text: str) -> str:
    return f"'{text}" if _would_be_misread(text) else text


def unguarded(text: str) -> str:
    """Undoes `guarded`, and leaves "'90s Kids" alone."""
    return text[1:] if text.startswith("'") and _would_be_misread(text[1:]) else text


def _would_be_misread(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    if plain.startswith(("=", "+", "-", "@")) or plain in ("true", "false", "#n/a"):
        return True
    if re.fullmatch(r"#[a-z/0]+[!?]", plain):  # an error value, such as #REF!
        return True
    parts = re.findall(r"\d+|[^\W\d]+", plain)
    words = [part for part in parts if not part.isdecimal()]
    return len(words) < len(parts) and parts[0] not in _AFTER_DIGITS and {*words} <= _MONTHS | _AFTER_DIGITS
