"""The rows of an XLSX workbook."""

import warnings
from contextlib import closing
from io import BytesIO
from itertools import zip_longest
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook

from upcard.basics import limits
from upcard.basics.refusals import Refusal, TooLarge

from .decoding import SAVE_AGAIN
from .headings import find_header
from .shapes import Row, UnreadableList
from .sheet import LAST_ROW, Sheet, rows_of, sheet_of_cells

_TABS_READ = 10


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheet_of_workbook(data: bytes) -> tuple[Sheet, list[str]]:
    """The first tab with a header, or else the first with anything, and a note if there are others."""
    try:
        _check_archive(data)
        tabs = _filled_tabs(data)
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib and openpyxl each fail in many ways on a damaged file
        raise UnreadableList(f"This workbook is damaged and cannot be opened. {SAVE_AGAIN}") from error
    if not tabs:
        return Sheet([], is_table=False), []
    title = max(tabs, key=lambda each: find_header(tabs[each]) is not None)
    others = ", ".join(f"“{each}”" for each in tabs if each != title)
    notes = [f"Only the tab “{title}” was read. To import {others}, paste its cells."] if others else []
    return sheet_of_cells(tabs[title]), notes


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        # zipfile never unpacks more than the size that an entry declares.
        if sum(entry.file_size for entry in archive.infolist()) > limits.SIGNUP_UNPACKED_BYTES:
            raise TooLarge(
                f"This workbook unpacks to more than {limits.SIGNUP_UNPACKED_BYTES // 2**20} MB. "
                "Save just the list as CSV."
            )
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
            raise UnreadableList(f"This is a document or an archive, not an XLSX workbook. {SAVE_AGAIN}")


def _filled_tabs(data: bytes) -> dict[str, list[Row]]:
    # openpyxl warns of styles and extensions, and only the values matter here.
    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as shown,
        closing(load_workbook(BytesIO(data), read_only=True)) as typed,
    ):
        titles = [tab.title for tab in shown.worksheets if tab.sheet_state == "visible"][:_TABS_READ]
        return {title: rows for title in titles if (rows := _rows_of_tab(shown, typed, title))}


def _rows_of_tab(shown: Workbook, typed: Workbook, title: str) -> list[Row]:
    values, formulas = (
        book[title].iter_rows(max_row=LAST_ROW, max_col=limits.SIGNUP_COLUMNS, values_only=True)
        for book in (shown, typed)
    )
    return rows_of(
        [_text_of(*cell) for cell in zip_longest(*row)] if any(row[1]) else []
        for row in zip(values, formulas, strict=True)
    )


def _text_of(value: object, formula: object) -> str:
    # A team called =Trump is stored as a formula, with an error or nothing for its value.
    if isinstance(formula, str) and formula.startswith("=") and value in (None, "#NAME?", "#ERROR!"):
        return formula
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
