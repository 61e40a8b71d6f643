"""Reads a whole sign-up list: bytes, then rows, then what the columns mean, then entries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from upcard.basics import limits
from upcard.basics.pacing import paced
from upcard.basics.refusals import TooLarge

from .chat import read_chat
from .checks import checked
from .decoding import decode
from .names import could_be_one_person, tidy
from .shapes import Column, Entry, Meaning, Person, UnreadableList
from .sheet import sheet_of_text
from .table import read_table
from .team_names import joined_by_team_name
from .workbook import is_zip, sheet_of_workbook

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


def read_list(data: bytes, corrections: Corrections, in_pairs: bool = True) -> Reading:
    """Refuses a file that is too large, ambiguous as a whole, or not a list."""
    if len(data) > limits.SIGNUP_BYTES:
        raise TooLarge(f"This file is larger than {limits.SIGNUP_BYTES // 2**20} MB, too large for a list.")
    if is_zip(data):
        (sheet, notes), encoding = sheet_of_workbook(data), None
    else:
        text, encoding = decode(data, corrections.encoding)
        sheet, notes = (
            sheet_of_text(text),
            [_GUESSED_ACCENTS] if encoding and not corrections.encoding else [],
        )
    if not sheet.rows:
        raise UnreadableList("This list is empty.")
    if sheet.is_table:
        found, columns, guesses = read_table(sheet.rows, corrections.columns)
    else:
        found, columns, guesses = list(read_chat(sheet.rows)), [], []
    if not found:
        raise UnreadableList("No players’ names were found. Each line or row should name one or two players.")
    if not sheet.is_table and not corrections.rows and _is_other_text(found):
        raise UnreadableList("This is not a list of names. Put a team on each line, like “Aces: Ann & Bo”.")

    as_read = [person for entry in found if entry.row in corrections.rows for person in entry.people]
    entries = [entry for entry in found if entry.row not in corrections.rows]
    entries += [_corrected(row, said, as_read) for row, said in corrections.rows.items()]
    entries += [
        _corrected(row, RowCorrection("", [name]), as_read)
        for row, said in corrections.rows.items()
        for name in said.singles
    ]
    kept = {name for entry in entries for person in entry.people for name in person.spellings}
    if in_pairs:
        entries = list(joined_by_team_name([checked(entry) for entry in paced(entries)]))
    else:
        entries = [checked(one) for entry in paced(entries) for one in _one_each(entry)]
    text_of_row = {row.number: tidy(" · ".join(row.filled)) for row in sheet.rows}
    left_out = [person.name for person in as_read if person.spellings.isdisjoint(kept)]
    return Reading(entries, columns, notes + guesses, text_of_row, encoding, left_out)


def _is_other_text(found: list[Entry]) -> bool:
    """With no pair in it, text is a list only if a fair part of it is written as names are."""
    named = [entry for entry in found if entry.people]
    capitalized = sum(not entry.names[0].islower() for entry in named)
    return all(len(entry.people) == 1 for entry in named) and capitalized < len(found) / 3


def _corrected(row: int, said: RowCorrection, as_read: Sequence[Person]) -> Entry:
    """A respelled player keeps their contact, and the spelling by which the next list will know them."""
    by_name, people = {person.name: person for person in as_read}, []
    for name in said.players:
        alike = get_close_matches(name, by_name, cutoff=0.7) or [
            each for each in by_name if could_be_one_person(each, name)
        ]
        was = by_name[alike[0]] if alike else Person(name)
        people.append(Person(name, was.contact, "" if was.name == name else was.name))
    return Entry((row,), said.team, tuple(people), corrected=True, why="" if people else "You left it out.")


def _one_each(entry: Entry) -> Iterator[Entry]:
    if entry.why or not entry.people:
        yield entry
    else:
        yield from (replace(entry, team="", people=(person,), unclear="") for person in entry.people)
