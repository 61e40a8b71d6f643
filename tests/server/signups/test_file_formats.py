"""However a list is saved, it gives the same roster."""

import pytest

from tests.support.signups import MESSY_FORM, ROWS, SINGLES, TEAMS, joined, read, teams, understood, workbook
from upcard.signups.reader import Corrections

CLEAN = (TEAMS, SINGLES, {})


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " | "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("rows", [ROWS, ROWS[1:]], ids=["header", "no header"])
def test_any_separator_and_line_end(rows, separator, line_end):
    assert understood(joined(rows, separator, line_end)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_that_a_spreadsheet_saves(encoding):
    assert understood(joined(ROWS).encode(encoding)) == CLEAN


@pytest.mark.parametrize(("answer", "codec"), [("windows", "cp1252"), ("mac", "mac_roman"), ("dos", "cp850")])
@pytest.mark.parametrize("utf8_rows", [0, 3])
def test_the_organizer_says_how_the_accents_are_stored(answer, codec, utf8_rows):
    content = joined(ROWS[:utf8_rows]).encode() + joined(ROWS[utf8_rows:]).encode(codec)
    assert "a guess" in read(content).notes[0]
    reading = read(content, corrections=Corrections(encoding=answer))
    assert (teams(reading), reading.notes, reading.encoding) == (TEAMS, [], answer)


@pytest.mark.parametrize("name", ["BMX Bandits", "MZ Aces", "Aces+Eights-2"])
def test_a_name_that_begins_as_another_kind_of_file_does(name):
    assert teams(read(f"{name}: Zoë & Al")) == [(name, ["Zoë", "Al"])]


def test_a_longer_windows_file():
    assert understood(MESSY_FORM.encode("cp1252")) == understood(MESSY_FORM)


def test_a_guessed_encoding_is_pointed_out():
    assert "accents" in read(joined(ROWS).encode("cp1252")).notes[0]
    assert read(joined(ROWS)).notes == read("Al & Bea").notes == []


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_a_curly_apostrophe_is_not_taken_for_an_accent(encoding):
    assert teams(read("Aces: Eve D’Arcy & Al".encode(encoding))) == [("Aces", ["Eve D’Arcy", "Al"])]


@pytest.mark.parametrize(
    "content",
    [
        joined(ROWS[:3]).encode() + joined(ROWS[3:]).encode("cp1252"),
        joined(ROWS).encode().decode("cp1252"),
        joined(ROWS).replace("é", "e\u0301"),
        joined(ROWS).replace("Nia ", "\u200eNia\xa0").replace("Loners", "Loners\x00\x00"),
        "sep=;\n" + joined(ROWS, ";"),
        "```csv\n" + joined(ROWS) + "```",
        joined([[f'"{cell}"' for cell in row] for row in ROWS]),
        joined([[*row, ""] for row in ROWS]) + ",,,\n,,,\n\x1a",
        joined([["", *row, ""] for row in [ROWS[0], ["---"] * 3, *ROWS[1:]]], "|"),
    ],
    ids=[
        "two encodings",
        "garbled",
        "decomposed",
        "invisible",
        "sep",
        "fence",
        "quoted",
        "padded",
        "markdown",
    ],
)
def test_damage_done_on_the_way_is_undone(content):
    assert understood(content) == CLEAN


def test_columns_lined_up_with_spaces():
    assert teams(read(joined(ROWS[:4], "    "))) == TEAMS


@pytest.mark.parametrize("separator", [" ", ":"])
def test_a_rare_separator_under_a_header(separator):
    assert understood(joined([[f'"{cell}"' for cell in row] for row in ROWS], separator)) == CLEAN


def test_a_workbook():
    assert understood(workbook([["Spring league"], [], *ROWS])) == CLEAN


def test_a_workbook_is_read_from_the_tab_with_the_list_and_says_so():
    reading = read(workbook([["Bring your own cards"]], ROWS))
    assert teams(reading) == TEAMS
    assert reading.notes == ["Only the tab “Tab 2” was read. To import “Tab 1”, paste its cells."]


def test_a_workbook_s_formulas_and_numbers_are_names():
    book = workbook([ROWS[0], ["=Ace", "Al", "Bea"], [500.0, "Cy", "Di"]])
    assert teams(read(book)) == [("=Ace", ["Al", "Bea"]), ("500", ["Cy", "Di"])]
