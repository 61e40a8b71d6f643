"""The rows of an XLSX workbook."""

import warnings
from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook

from upcard.basics import limits
from upcard.basics.refusals import Refusal, TooLarge

from .headings import NO_HEADER, find_header
from .shapes import Row, UnreadableList
from .sheet import LAST_ROW, SAVE_AGAIN, rows_of

_TABS_READ = 10


def rows_of_workbook(data: bytes) -> tuple[list[Row], list[str]]:
    """The first tab with a header, or else the first with anything, and a note if there are others."""
    try:
        _check_archive(data)
        tabs = _filled_tabs(data)
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib and openpyxl each fail in many ways on a damaged file
        raise UnreadableList(f"This workbook is damaged and cannot be opened. {SAVE_AGAIN}") from error
    title = max(tabs, key=lambda each: find_header(tabs[each]) != NO_HEADER, default="")
    others = ", ".join(f"“{each}”" for each in tabs if each != title)
    notes = [f"Only the tab “{title}” was read. To import {others}, paste its cells."] if others else []
    return tabs.get(title, []), notes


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
    with warnings.catch_warnings(action="ignore"):
        books = [load_workbook(BytesIO(data), read_only=True, data_only=shown) for shown in (True, False)]
        titles = [tab.title for tab in books[0].worksheets if tab.sheet_state == "visible"][:_TABS_READ]
        return {title: rows for title in titles if (rows := _rows_of_tab(books, title))}


def _rows_of_tab(books: list[Workbook], title: str) -> list[Row]:
    values, formulas = (
        book[title].iter_rows(max_row=LAST_ROW, max_col=limits.SIGNUP_COLUMNS, values_only=True)
        for book in books
    )
    rows = zip(values, formulas, strict=True)
    return rows_of(list(map(_text_of, shown, typed)) if any(typed) else [] for shown, typed in rows)


def _text_of(value: object, formula: object) -> str:
    # A team called =Trump is stored as a formula, with an error or nothing for its value.
    if isinstance(formula, str) and formula.startswith("=") and value in (None, "#NAME?", "#ERROR!"):
        return formula
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
