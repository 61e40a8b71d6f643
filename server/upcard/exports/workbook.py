"""Several sheets as one formatted XLSX file."""

import io
from collections.abc import Iterable
from datetime import date, datetime

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from .sheets import Sheet

BAIZE, STOCK = "14532D", "FFFDF5"
WIDEST_COLUMN = 70
FILTER_BUTTON_WIDTH = 4
FORMATS = {date: "yyyy-mm-dd", datetime: "h:mm:ss AM/PM", str: "@"}


def as_workbook(title: str, sheets: Iterable[Sheet]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.title, book.properties.creator = title, "Upcard"
    for sheet in sheets:
        page = book.create_sheet(sheet.title)
        _fill(page, sheet)
        _lay_out(page, sheet)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(page: Worksheet, sheet: Sheet) -> None:
    for number, row in enumerate(sheet.rows, 2):
        for column, value in enumerate(row, 1):
            if value is None or value == "":
                continue
            cell = page.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl takes "=Trump" for a formula, and "#N/A" for an error
            if sheet.columns[column - 1] == "plus_minus":
                cell.number_format = "+0;-0;0"
            elif type(value) in FORMATS:
                cell.number_format = FORMATS[type(value)]


def _lay_out(page: Worksheet, sheet: Sheet) -> None:
    for index, column in enumerate(sheet.columns):
        heading = _heading(column)
        cell = page.cell(1, index + 1, heading)
        cell.font, cell.fill = Font(bold=True, color=STOCK), PatternFill("solid", fgColor=BAIZE)
        cell.alignment = Alignment(vertical="center")
        longest = max((len(str(row[index] or "")) + 2 for row in sheet.rows), default=0)
        width = min(max(longest, len(heading) + FILTER_BUTTON_WIDTH), WIDEST_COLUMN)
        page.column_dimensions[get_column_letter(index + 1)].width = width
    page.row_dimensions[1].height = 22
    page.freeze_panes, page.auto_filter.ref = "A2", page.dimensions
    page.print_title_rows = "1:1"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.page_setup.fitToPage = True


def _heading(column: str) -> str:
    words = [word.upper() if len(word) == 1 else word for word in column.split("_")]
    return "Plus/minus" if column == "plus_minus" else " ".join([words[0].capitalize(), *words[1:]])
