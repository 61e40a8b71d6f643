"""Reads a whole sign-up list: bytes, then rows, then what the columns mean, then entries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from upcard.basics import limits
from upcard.basics.pacing import paced
from upcard.basics.refusals import TooLarge

from .chat import read_chat
from .checks import checked, joined_by_team_name
from .names import could_be_one_person, key, tidy
from .shapes import Column, Entry, Meaning, Person, UnreadableList
from .sheet import decode, rows_of_text
from .table import read_table

_ZIP_SIGNATURE = b"PK\x03\x04"
_GUESSED_ACCENTS = "This file is not Unicode, so its accents are a guess. Check that they look right."


@dataclass(frozen=True)
class RowCorrection:
    """What a row really says. With no players, it is left out."""

    team: str = ""
    players: Sequence[str] = ()
    singles: Sequence[str] = ()  # others whom the row names, each on their own


@dataclass(frozen=True)
class Corrections:
    columns: Mapping[int, Meaning] = field(default_factory=dict)
    rows: Mapping[int, RowCorrection] = field(default_factory=dict)
    encoding: str | None = None


@dataclass(frozen=True)
class Reading:
    entries: Sequence[Entry]
    columns: Sequence[Column]
    notes: Sequence[str]
    text_of_row: Mapping[int, str]
    encoding: str | None  # None for Unicode
    left_out: Sequence[str]  # the names that corrections took off the list


def read_list(data: bytes, corrections: Corrections, rotating: bool = False) -> Reading:
    """Refuses a file that is too large, ambiguous as a whole, or not a list."""
    if len(data) > limits.SIGNUP_BYTES:
        raise TooLarge(f"This file is larger than {limits.SIGNUP_BYTES // 2**20} MB, too large for a list.")
    if data.startswith(_ZIP_SIGNATURE):
        from .workbook import rows_of_workbook  # openpyxl is large, and seldom needed

        (rows, notes), encoding = rows_of_workbook(data), None
    else:
        text, encoding = decode(data, corrections.encoding)
        rows, notes = rows_of_text(text), [_GUESSED_ACCENTS] if encoding and not corrections.encoding else []
    if not rows:
        raise UnreadableList("This list is empty.")
    if len({index for row in rows for index, cell in enumerate(row.cells) if cell}) > 1:
        found, columns, guesses = read_table(rows, corrections.columns)
    else:  # a single column is free text, wherever it was typed
        found, columns, guesses = list(read_chat(rows)), [], []
    if not found:
        raise UnreadableList("No players’ names were found. Each line or row should name one or two players.")
    if not columns and not corrections.rows and _is_other_text(found):
        raise UnreadableList("This is not a list of names. Put a team on each line, like “Aces: Ann & Bo”.")

    as_read = {each.name: each for entry in found if entry.row in corrections.rows for each in entry.people}
    entries = [entry for entry in found if entry.row not in corrections.rows]
    entries += [entry for row, said in corrections.rows.items() for entry in _corrected(row, said, as_read)]
    kept = {name for entry in entries for person in entry.people for name in person.spellings}
    if rotating:
        entries = [one for entry in entries for one in _one_each(entry)]
    entries = list(joined_by_team_name([checked(entry) for entry in paced(entries)]))
    text_of_row = {row.number: tidy(" · ".join(row.filled)) for row in rows}
    left_out = [name for name in as_read if key(name) not in kept]
    return Reading(entries, columns, notes + guesses, text_of_row, encoding, left_out)


def _is_other_text(found: list[Entry]) -> bool:
    """With no pair in it, text is a list only if a fair part of it is written as names are."""
    named = [entry for entry in found if entry.people]
    capitalized = sum(not entry.names[0].islower() for entry in named)
    return all(len(entry.people) == 1 for entry in named) and capitalized < len(found) / 3


def _corrected(row: int, said: RowCorrection, as_read: Mapping[str, Person]) -> Iterator[Entry]:
    people = tuple(_respelled(name, as_read) for name in said.players)
    yield Entry((row,), said.team, people, corrected=True, why="" if people else "You left it out.")
    yield from (Entry((row,), "", (_respelled(name, as_read),), corrected=True) for name in said.singles)


def _respelled(name: str, as_read: Mapping[str, Person]) -> Person:
    """A respelled player keeps their contact, and the spelling by which the next list will know them."""
    alike = get_close_matches(name, as_read, cutoff=0.7)
    alike += [each for each in as_read if could_be_one_person(each, name)]
    was = as_read[alike[0]] if alike else Person(name)
    return Person(name, was.contact, "" if was.name == name else was.name)


def _one_each(entry: Entry) -> list[Entry]:
    each = [replace(entry, team="", people=(person,), unclear="") for person in entry.people]
    return each if each and not entry.why else [entry]
