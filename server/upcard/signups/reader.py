"""Reads a whole sign-up list, and says what it would add to a roster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from upcard.basics import limits

from .chat import read_chat
from .checks import checked
from .decoding import decode
from .names import could_be_one_person, key, tidy
from .shapes import Column, Entry, ListTooLarge, Meaning, Person, Skipped, UnreadableList
from .sheet import Sheet, sheet_of_text
from .table import read_table
from .team_names import name_after
from .teaming import Roster, sort_entries
from .workbook import is_zip, sheet_of_workbook

_GUESSED_ACCENTS = "This file is not Unicode, so its accents are a guess. Check that they look right."


@dataclass(frozen=True)
class RowCorrection:
    """What a row really says. With no players, it is left out."""

    team: str = ""
    players: Sequence[str] = ()


@dataclass(frozen=True)
class Corrections:
    columns: Mapping[int, Meaning] = field(default_factory=dict)
    rows: Mapping[int, RowCorrection] = field(default_factory=dict)
    encoding: str | None = None


@dataclass(frozen=True)
class Reading:
    teams: Sequence[Entry]
    singles: Sequence[Entry]
    skipped: Sequence[Skipped]
    columns: Sequence[Column]
    notes: Sequence[str]
    text_of_row: Mapping[int, str]
    encoding: str | None  # None for Unicode


def read_signups(
    data: bytes, roster: Roster | None = None, corrections: Corrections | None = None
) -> Reading:
    """Raises UnreadableList for a file that is too large, ambiguous as a whole, or not a list."""
    roster, corrections = roster or Roster(), corrections or Corrections()
    sheet, notes, encoding = _sheet_of(data, corrections.encoding)
    if sheet.is_table:
        found, columns, guesses = read_table(sheet.rows, corrections.columns)
    else:
        found, columns, guesses = list(read_chat(sheet.rows)), [], []
    found = _corrected(found, corrections.rows)
    if not found:
        raise UnreadableList(
            "No players’ names were found. Each line or row should name a team’s two players."
        )
    if not sheet.is_table and not corrections.rows and _is_other_text(found):
        raise UnreadableList("This is not a list of names. Put a team on each line, like “Aces: Ann & Bo”.")

    found = [checked(each) if isinstance(each, Entry) else each for each in found]
    result = sort_entries([each for each in found if isinstance(each, Entry)], roster)
    skipped = result.skipped + [each for each in found if isinstance(each, Skipped)]
    return Reading(
        teams=_all_named(result.teams, roster),
        singles=result.singles,
        skipped=sorted(skipped, key=lambda each: each.row),
        columns=columns,
        notes=notes + guesses,
        text_of_row={row.number: tidy(" · ".join(row.filled)) for row in sheet.rows},
        encoding=encoding,
    )


def _sheet_of(data: bytes, chosen: str | None) -> tuple[Sheet, list[str], str | None]:
    if len(data) > limits.SIGNUP_BYTES:
        raise ListTooLarge(
            f"This file is larger than {limits.SIGNUP_BYTES // 2**20} MB, too large for a list."
        )
    if is_zip(data):
        (sheet, notes), encoding = sheet_of_workbook(data), None
    else:
        text, encoding = decode(data, chosen)
        sheet, notes = sheet_of_text(text), [_GUESSED_ACCENTS] if encoding and not chosen else []
    if not sheet.rows:
        raise UnreadableList("This list is empty.")
    return sheet, notes, encoding


def _is_other_text(found: list[Entry | Skipped]) -> bool:
    """With no pair in it, text is a list only if a fair part of it is written as names are."""
    entries = [each for each in found if isinstance(each, Entry)]
    capitalized = sum(not entry.names[0].islower() for entry in entries)
    return all(len(entry.people) == 1 for entry in entries) and capitalized < len(found) / 3


def _corrected(found: list[Entry | Skipped], rows: Mapping[int, RowCorrection]) -> list[Entry | Skipped]:
    kept: list[Entry | Skipped] = []
    read_before: dict[int, list[Person]] = {row: [] for row in rows}
    for each in found:
        row, entry = (each.rows[0], each) if isinstance(each, Entry) else (each.row, each.entry)
        if row not in rows:
            kept.append(each)
        elif entry:
            read_before[row] += entry.people
    everyone = [person for people in read_before.values() for person in people]
    for row, correction in rows.items():
        people = tuple(
            Person(name, _contact_of(name, read_before[row] + everyone)) for name in correction.players
        )
        entry = Entry((row,), correction.team, people, corrected=True)
        kept.append(entry if people else Skipped(row, "You left it out.", entry))
    return kept


def _contact_of(name: str, people: list[Person]) -> str:
    return next((person.contact for person in people if could_be_one_person(person.name, name)), "")


def _all_named(teams: Sequence[Entry], roster: Roster) -> list[Entry]:
    taken = {key(team.team) for team in (*roster.teams, *teams)}
    named = []
    for team in teams:
        named.append(replace(team, team=team.team or name_after(team.names, taken)))
        taken.add(key(named[-1].team))
    return named
