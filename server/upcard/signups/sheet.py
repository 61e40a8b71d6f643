"""The rows of a list, from a text file in any encoding and with any separator."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import chardet

from upcard.basics import limits
from upcard.basics.pacing import paced
from upcard.basics.refusals import TooLarge
from upcard.basics.spreadsheet_text import unguarded

from .chat import CHAT
from .headings import find_header, is_plain_header
from .names import tidy
from .shapes import Row, UnreadableList

# Blank rows are free up to here. Formatting can make a sheet claim a million.
LAST_ROW = 10 * limits.SIGNUP_ROWS
SAVE_AGAIN = "Save the list as CSV UTF-8 or XLSX, or paste the names."

_OTHER_FILES = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF": "a picture or a recording",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    rb"\{\\rtf": "a rich text document",
    rb"\W*<(?i:!doctype|\?xml|html|head|meta|table|body|div)\b": "a web page or XML",
    rb'\W*(?:\{\s*"|\[\s*[\["])': "JSON",
    rb"BEGIN:V": "a calendar or contact card",
}
# What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS).
OLD_ENCODINGS = {"windows": "cp1252", "mac": "mac-roman", "dos": "cp850"}
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x19]")
_SEPARATORS = "\t;,|"
_LINES_SAMPLED = 60
# Far longer than any name. Cutting the rest keeps every pattern quick on any input.
_CELL_READ = 300
_DECORATION = re.compile(r"```\w*|[-=_|:+ ]{3,}|[,;]+")
_TOO_LONG = f"This list has more than {limits.SIGNUP_ROWS:,} rows or {limits.SIGNUP_CELLS:,} cells."


def rows_of(records: Iterable[Sequence[str]]) -> list[Row]:
    """Those that are not blank."""
    rows: list[Row] = []
    cells = 0
    for number, record in enumerate(paced(records), start=1):
        row = Row(number, tuple(cell and _tidy_cell(cell) for cell in record[: limits.SIGNUP_COLUMNS]))
        if row.filled:
            rows.append(row)
        cells += len(row.filled)
        if len(rows) > limits.SIGNUP_ROWS or cells > limits.SIGNUP_CELLS:
            raise TooLarge(_TOO_LONG)
    return rows


def decode(data: bytes, chosen: str | None = None) -> tuple[str, str | None]:
    """The file's text, and the encoding that its accents were read in, if it is not Unicode."""
    for opening, kind in _OTHER_FILES.items():
        if re.match(opening, data[:400].replace(b"\x00", b"")):  # UTF-16 has a NUL beside each letter
            raise UnreadableList(f"This is {kind}, not a list of names. {SAVE_AGAIN}")
    found = chardet.detect(data, prefer_superset=True, compat_names=False, max_bytes=len(data) + 1)
    codec = OLD_ENCODINGS[chosen] if chosen else found["encoding"] or OLD_ENCODINGS["windows"]
    text = data.decode(codec, "replace").lstrip("\ufeff")
    if len(_CONTROLS.findall(text)) > len(text) / 50:
        raise UnreadableList(f"This file is not text, so it is not a list of names. {SAVE_AGAIN}")
    if codec.startswith("utf") or data.isascii():
        return text, None
    # A list that was added to on another computer can have some lines in UTF-8.
    text = "".join(_repair(line, codec) for line in text.splitlines(keepends=True))
    return text, next((name for name, each in OLD_ENCODINGS.items() if each == codec), codec)


def rows_of_text(text: str) -> list[Row]:
    """Free text has one cell a row."""
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise TooLarge(_TOO_LONG)
    text = re.sub(r'^"?sep=."?\r?\n|\x00', "", text)  # Excel shows neither
    lines = re.split("\r\n|[\r\n\u2028]", text)
    lines = ["\n" if _DECORATION.fullmatch(line.strip()) else line + "\n" for line in lines]
    if separator := _separator_of(lines):
        return rows_of(_records(lines, separator))
    aligned = [re.split(" {2,}", line.strip()) for line in lines]
    if _fit(rows_of(islice(aligned, _LINES_SAMPLED))):
        return rows_of(aligned)
    # Each line is read apart, so that a quotation mark in a chat swallows nothing.
    unquoted = (next(csv.reader([line.strip()[:_CELL_READ]], delimiter="\t")) for line in lines)
    return rows_of([" | ".join(cells)] for cells in unquoted)


def _separator_of(lines: list[str]) -> str | None:
    sample = list(islice((line[:5000] for line in lines if line.strip()), _LINES_SAMPLED))
    fits = {each: _fit(rows_of(csv.reader(sample, delimiter=each))) for each in _SEPARATORS}
    if any(fits.values()):
        return max(fits, key=lambda each: fits[each])
    # These are common within names, so they count only where they make a perfect table.
    for rare in ": ":
        rows = rows_of(csv.reader(sample, delimiter=rare))
        widths = {len(row.cells) for row in rows}
        if len(widths) == 1 and min(widths) > 2 and is_plain_header(rows[0]):
            return rare
    return None


def _fit(rows: Sequence[Row]) -> float:
    """How well a separator explains the rows: 0 if it does not, and most if it reveals a header."""
    header = find_header(rows)
    if len(header.filled) > 1 and not CHAT.search(header.filled[0]):
        return len(header.filled)
    share = sum(len(row.cells) > 1 and not CHAT.search(row.cells[0]) for row in rows) / max(1, len(rows))
    return round(share, 1) if share > 0.5 else 0


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    start = number = 0
    try:
        for record in reader:
            # A stray quotation mark swallows the rows after it, which only a strict reading notices.
            if reader.line_num > start + 1:
                spanned = lines[start : reader.line_num]
                list(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            start, number = reader.line_num, number + 1
            yield record
    except csv.Error:
        raise UnreadableList(
            f"Row {number + 1} has a quotation mark that is never closed, or a cell far too long for a name."
        ) from None


def _tidy_cell(cell: str) -> str:
    """Line breaks stay, since one may be all that separates two names."""
    lines = unguarded(cell.strip()[:_CELL_READ]).splitlines()
    return "\n".join(filter(None, (tidy(_repair(line)) for line in lines)))


def _repair(text: str, read_as: str = OLD_ENCODINGS["windows"]) -> str:
    """Undoes "ZoÃ«", which is what Excel makes of "Zoë" when it opens UTF-8 as Windows text."""
    try:
        return text.encode(read_as).decode()
    except UnicodeError:
        return text
