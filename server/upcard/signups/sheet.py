"""The rows of a list, from text with any separator or from a workbook's cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from upcard.basics import limits
from upcard.basics.pacing import paced
from upcard.basics.refusals import TooLarge
from upcard.basics.spreadsheet_text import unguarded

from .chat import is_chat_line
from .decoding import repair
from .headings import find_header, is_plain_header
from .names import tidy
from .shapes import Row, UnreadableList

# Blank rows are free up to here. Formatting can make a sheet claim a million.
LAST_ROW = 10 * limits.SIGNUP_ROWS

_SEPARATORS = "\t;,|"
_LINES_SAMPLED = 60
# Far longer than any name. Cutting the rest keeps every pattern quick on any input.
_CELL_READ = 300
_DECORATION = re.compile(r"```\w*|[-=_|:+ ]{3,}|[,;]+")
_ALIGNED = re.compile(r" {2,}")


@dataclass(frozen=True)
class Sheet:
    """Its rows that are not blank. Free text has one cell a row."""

    rows: Sequence[Row]
    is_table: bool


def rows_of(records: Iterable[Sequence[str]]) -> list[Row]:
    rows: list[Row] = []
    cells = 0
    for number, record in enumerate(paced(records), start=1):
        if not any(record):
            continue
        row = Row(number, tuple(_tidy_cell(cell) for cell in record[: limits.SIGNUP_COLUMNS]))
        if row.filled:
            rows.append(row)
        cells += len(row.filled)
        if len(rows) > limits.SIGNUP_ROWS or cells > limits.SIGNUP_CELLS:
            raise TooLarge(
                f"This list has more than {limits.SIGNUP_ROWS:,} rows or {limits.SIGNUP_CELLS:,} cells."
            )
    return rows


def sheet_of_text(text: str) -> Sheet:
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise TooLarge(f"This list has more than {limits.SIGNUP_ROWS:,} rows.")
    lines = [
        "\n" if _DECORATION.fullmatch(line.strip()) else line + "\n"
        for line in re.split("\r\n|[\r\n\u2028]", text.replace("\x00", ""))
    ]
    if declared := re.fullmatch(r'"?sep=([^"\n])"?\n', lines[0]):
        return sheet_of_cells(rows_of(_records(lines[1:], declared[1])))
    if separator := _separator_of(lines):
        return sheet_of_cells(rows_of(_records(lines, separator)))
    aligned = [_ALIGNED.split(line.strip()) for line in lines]
    if _fit(rows_of(islice(aligned, _LINES_SAMPLED))):
        return sheet_of_cells(rows_of(aligned))
    return sheet_of_cells(rows_of([_unquoted(line.strip()).replace("\t", " | ")] for line in lines))


def sheet_of_cells(rows: Sequence[Row]) -> Sheet:
    """A single column is free text, wherever it was typed."""
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    if len(used) > 1:
        return Sheet(rows, is_table=True)
    return Sheet([Row(row.number, tuple(row.filled)) for row in rows], is_table=False)


def _separator_of(lines: list[str]) -> str | None:
    sample = list(islice((line[:5000] for line in lines if line.strip()), _LINES_SAMPLED))
    fits = {each: _fit(rows_of(csv.reader(sample, delimiter=each))) for each in _SEPARATORS}
    best = max(fits, key=lambda each: fits[each])
    if fits[best]:
        return best
    # These are common within names, so they count only where they make a perfect table.
    for rare in ": ":
        rows = rows_of(csv.reader(sample, delimiter=rare))
        if (
            rows
            and len(rows[0].cells) > 2
            and is_plain_header(rows[0])
            and len({len(row.cells) for row in rows}) == 1
        ):
            return rare
    return None


def _fit(rows: Sequence[Row]) -> float:
    """How well a separator explains the rows: 0 if it does not, and most if it reveals a header."""
    header = find_header(rows)
    if header and len(header.filled) > 1 and not is_chat_line(header.filled[0]):
        return len(header.filled)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1 and not is_chat_line(row.cells[0]))
    share = widths.total() / len(rows) if rows else 0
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


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line[:_CELL_READ])
    return quoted[1].replace('""', '"') if quoted else line


def _tidy_cell(cell: str) -> str:
    """Line breaks stay, since one may be all that separates two names."""
    return "\n".join(
        filter(None, (tidy(repair(line)) for line in unguarded(cell.strip()[:_CELL_READ]).splitlines()))
    )
