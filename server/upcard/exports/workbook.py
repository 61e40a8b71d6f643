"""Several sheets as one formatted XLSX file."""

import io
from collections.abc import Iterable
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from upcard.basics.pacing import give_way, paced

from .sheets import Sheet

BAIZE, STOCK = "14532D", "FFFDF5"
WIDEST_COLUMN = 70
FILTER_BUTTON_WIDTH = 4
FORMATS = {date: "yyyy-mm-dd", datetime: "h:mm:ss AM/PM", str: "@"}
SIGNED = "+0;-0;0"


class _PacedFile(io.BytesIO):
    """Zipping a large workbook is one long call, which can give way only where it writes."""

    def write(self, data: Any) -> int:
        give_way()
        return super().write(data)


def as_workbook(title: str, sheets: Iterable[Sheet]) -> bytes:
    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = title, "Upcard"
    for sheet in sheets:
        page = book.create_sheet(sheet.title)
        _lay_out(page, sheet)
        _fill(page, sheet)
    file = _PacedFile()
    book.save(file)
    return file.getvalue()


def _fill(page: Any, sheet: Sheet) -> None:
    @lru_cache(maxsize=4096)  # styling a cell is slow, and most names and dates come up again and again
    def written(column: str, value: Any) -> Any:
        number_format = SIGNED if column == "plus_minus" else FORMATS.get(type(value))
        if value in (None, ""):
            return None
        if number_format is None:
            return value
        cell = WriteOnlyCell(page, value)
        cell.number_format = number_format
        if isinstance(value, str):
            cell.data_type = "s"  # openpyxl takes "=Trump" for a formula, and "#N/A" for an error
        return cell

    for row in paced(sheet.rows):
        page.append(list(map(written, sheet.columns, row)))


def _lay_out(page: Any, sheet: Sheet) -> None:
    """All but the rows, which a write-only sheet takes last."""
    headings = []
    for index, column in paced(enumerate(sheet.columns)):
        heading = _heading(column)
        cell = WriteOnlyCell(page, heading)
        cell.font, cell.fill = Font(bold=True, color=STOCK), PatternFill("solid", fgColor=BAIZE)
        cell.alignment = Alignment(vertical="center")
        headings.append(cell)
        longest = max((len(str(value or "")) + 2 for value in {row[index] for row in sheet.rows}), default=0)
        width = min(max(longest, len(heading) + FILTER_BUTTON_WIDTH), WIDEST_COLUMN)
        page.column_dimensions[get_column_letter(index + 1)].width = width
    page.row_dimensions[1].height = 22
    page.freeze_panes = "A2"
    page.auto_filter.ref = f"A1:{get_column_letter(len(sheet.columns))}{len(sheet.rows) + 1}"
    page.print_title_rows = "1:1"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    page.append(headings)


def _heading(column: str) -> str:
    words = [word.upper() if len(word) == 1 else word for word in column.split("_")]
    return "Plus/minus" if column == "plus_minus" else " ".join([words[0].capitalize(), *words[1:]])
