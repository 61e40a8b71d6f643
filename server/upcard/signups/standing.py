"""Rows that are on a list without being in the league: refunded, waiting, or a total."""

import re
from collections.abc import Sequence

from .names import WANTS_A_PARTNER, key
from .shapes import Column, Meaning, Row

GONE = re.compile(
    r"(?:fully |order )?(?:refund|cancel|declin|withdr[ae]w|void|transferr|delet)\w*(?: by \w+)?"
    r"|(?:on (?:the )?)?wait(?:ing)? ?list(?:ed)?|not (?:attending|going|coming|playing)|dropped(?: out)?"
)
NOT_PLAYING = re.compile(rf"{GONE.pattern}|(?:sub|substitute|spare|reserve|maybe)s?|waiting|invited|cant go")
SINGLES = re.compile(rf"(?:{WANTS_A_PARTNER}|solos)(?: (?:{WANTS_A_PARTNER}|so far))?")
_TEAMS = re.compile(r"(?:\w+ )?(?:teams|pairs|sign ?ups?|list|roster)(?: so far)?|players|so far|confirmed")
_ASKS_IF_IN = re.compile(r"(?:\w+ ){0,3}(?:status|rsvp|attending|coming|playing)")
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?(?: (?:\d+|teams|players|paid|fees))*|count|sum")
_NO = {"no", "n", "false", "0", "0 00"}


def section_named(label: str) -> str:
    """The section that a line such as "Waitlist (in order):" begins, if it begins one."""
    name = key(re.sub(r"\(.*", "", label))
    return name if any(each.fullmatch(name) for each in (SINGLES, NOT_PLAYING, _TEAMS)) else ""


def section_begun_by(row: Row) -> str:
    """The section that a table's row begins. Row numbers, or a far column's cell, may share it."""
    first, *others = [index for index, cell in enumerate(row.cells) if any(map(str.isalpha, cell))] or [0]
    section = section_named(row.cell(first))
    apart = NOT_PLAYING.fullmatch(section) and all(index > first + 2 for index in others)
    return section if apart or not others else ""


def why_out(row: Row, columns: Sequence[Column]) -> str:
    if NOT_PLAYING.fullmatch(row.section):
        return f"It is listed under “{row.section}”."
    if any(_TOTAL.fullmatch(key(cell)) for cell in row.filled[:2]):
        return "It is a total."
    for column in columns:
        cell, heading = row.cell(column.index), key(column.heading)
        if column.meaning is not Meaning.IGNORE or not (said := key(cell)):
            continue
        says_no = _ASKS_IF_IN.fullmatch(heading) and (said in _NO or NOT_PLAYING.fullmatch(said))
        if GONE.fullmatch(said) or says_no or (GONE.fullmatch(heading) and said not in _NO):
            return f"It says “{cell}” under “{column.heading}”." if heading else f"It says “{cell}”."
    return ""
