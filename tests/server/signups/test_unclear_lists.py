"""What is ambiguous, too large or no list gets a message that names the cause, and can be corrected."""

from datetime import date
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.support.signups import ROWS, joined, new, read, singles, skipped, teams, workbook
from upcard.basics import limits
from upcard.basics.refusals import TooLarge
from upcard.signups.reader import Corrections, RowCorrection
from upcard.signups.shapes import Meaning, Person, UnclearColumns, UnreadableList


def archive(name, content):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


NOT_LISTS = {
    "is empty": b" \n,,\n",
    "No players": joined(ROWS[:1]),
    "a PDF": b"%PDF-1.7\n",
    "a picture": b"\x89PNG\r\n\x1a\n",
    "password-protected": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "a web page": "<!DOCTYPE html><title>Sign in</title>",
    "JSON": '[{"team": "Aces"}]',
    "not text": b"\x7fELF" + bytes(range(32)) * 9,
    "not an XLSX": archive("word/document.xml", "Al & Bea"),
    "damaged": workbook(ROWS)[:900],
    "Row 2 has a quotation mark": 'Team,Name,Name\n"Aces,Al,Bea\nKings,Cy,Di\n',
    "not a list of names": "Dear all,\nThe kitchen is closed, and the bar shuts at ten.\nSee you there.",
    "Put a team on each line": "milk\neggs\nbread",
    "Too many columns": "Name," * 9 + "\n" + "Al," * 9,
    "which columns": "Item,Colour,Price\nChair,Red,20\nDesk,Oak,90\n",
    "More than one column": "Team,Team name,Player\nRed,Aces,Al\n",
}


@pytest.mark.parametrize("cause", NOT_LISTS)
def test_the_cause_is_named(cause):
    with pytest.raises(UnreadableList, match=cause):
        read(NOT_LISTS[cause])


@pytest.mark.parametrize("seed", range(5))
def test_noise_is_not_a_list(seed):
    with pytest.raises(UnreadableList):
        read(Random(seed).randbytes(500))


def test_past_a_limit():
    with pytest.raises(TooLarge, match="larger than"):
        read(b"A" * (limits.SIGNUP_BYTES + 1))
    with pytest.raises(TooLarge, match="unpacks to more than"):
        read(archive("xl/sharedStrings.xml", b" " * (limits.SIGNUP_UNPACKED_BYTES + 1)))
    with pytest.raises(TooLarge, match="rows"):
        read("Al,Bea\n" * (limits.SIGNUP_ROWS + 1))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Aces,Al," + "B" * (limits.NAME_LENGTH + 1), "longer than"),
        ("Aces,Al,can I tell you later?", "does not read as a player’s name"),
        ("Aces, High,Al,Bea", "a comma in a name"),
        ('Aces,"Okafor, Nia",', "two players, or one with the surname first"),
        ("Aces,Zo\ufffd,Al", "was lost"),
        ("Aces,Al Roy Bea Fox,", "two players with nothing between them"),
    ],
)
def test_a_doubtful_row_is_skipped_with_its_reason(row, cause):
    assert cause in skipped(read(joined(ROWS) + row))[6]


def test_text_that_is_cut_short_loses_no_letter_in_silence():
    assert "was lost" in skipped(read("Al & Bea".encode("utf-16") + b"\x00\xd8"))[1]


def test_another_alphabet_is_read_and_called_a_guess():
    reading = read("Иван & Ольга".encode("cp1251"))
    assert teams(reading) == [("Иван & Ольга", ["Иван", "Ольга"])]
    assert "a guess" in reading.notes[0]


def test_a_team_name_that_became_a_date():
    assert "into a date" in skipped(read(workbook([ROWS[0], [date(2027, 3, 1), "Al", "Bea"]])))[2]


def test_a_guess_at_the_columns_is_pointed_out():
    assert "a guess" in read(joined(ROWS[1:])).notes[0]


def test_a_column_of_names_that_was_not_used_is_pointed_out():
    assert read("Name,Sidekick\nAl Roy,Bea Fox").notes == [
        "These columns were not used, though they may hold names: “Sidekick”."
    ]


def test_the_organizer_says_what_unclear_columns_hold():
    table = "Al Roy,Bea Fox,Aces,Sue Gold\nCy Young,Di Prince,Kings,Sue Gold"
    with pytest.raises(UnclearColumns) as unclear:
        read(table)
    assert unclear.value.columns[2].cells == ("Aces", "Kings")

    chosen = Corrections(columns={0: Meaning.PLAYER, 1: Meaning.PLAYER, 2: Meaning.TEAM})
    assert teams(read(table, corrections=chosen))[0] == ("Aces", ["Al Roy", "Bea Fox"])


def test_the_organizer_says_what_a_comma_means():
    def with_column(meaning):
        return read('Name,Email\n"Drew, Lee",', corrections=Corrections(columns={0: meaning}))

    assert singles(with_column(Meaning.SURNAME_FIRST)) == ["Lee Drew"]
    assert teams(with_column(Meaning.PLAYERS)) == [("Drew & Lee", ["Drew", "Lee"])]


def test_the_organizer_corrects_one_row_and_leaves_out_another():
    rows = {2: RowCorrection("Aces", ["Al Roy", "Cy"]), 3: RowCorrection()}
    reading = read("Names,Email\nAl & Bea & Cy,al@example.org\nDi & Ed,", corrections=Corrections(rows=rows))
    assert [team.people for team in new(reading, 2)] == [
        (Person("Al Roy", "al@example.org", "Al"), Person("Cy"))
    ]
    assert skipped(reading) == {3: "You left it out."}
