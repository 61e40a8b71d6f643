"""Reads each row of a table as an entry."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import mode

from upcard.basics.pacing import paced

from .columns import MOST_PLAYER_COLUMNS, columns_of
from .headings import find_header, is_about_the_partner, is_plain_header
from .names import is_no_player, key, tidy
from .people import are_names, contacts_in, names_people, people_in, with_contacts, without_contacts
from .shapes import CONTACTS, PLAYERS, Column, Entry, Meaning, Person, Row, UnclearColumns
from .standing import section_begun_by, why_out


def read_table(rows: list[Row], chosen: Mapping[int, Meaning]) -> tuple[list[Entry], list[Column], list[str]]:
    """What each row says, the columns of the first table, and notes on what was guessed."""
    header = find_header(rows)
    (_, body), *later_tables = _tables(header, rows)
    columns, notes = columns_of(header, body, chosen)
    _refuse_if_unclear(columns)
    # Above the header stands a title, unless sorting the sheet has moved sign-ups there.
    above = [row for row in rows if row.number < header.number and not is_plain_header(row)]
    found = [entry for row in above if _is_a_signup(entry := _read_row(row, columns), row)]
    found += _read_rows(header, body, columns)
    for later_header, later_body in later_tables:
        found += _read_rows(later_header, later_body, columns_of(later_header, later_body, {})[0])
    if team_above := _teams_of_merged_cells(found):
        found = [replace(entry, team=team_above.get(entry.row, entry.team)) for entry in found]
        notes.append("Each team’s name was taken to cover the row below it too.")
    return found, columns, notes


def _tables(header: Row, rows: list[Row]) -> list[tuple[Row, list[Row]]]:
    """The rows under each header, marked with their sections. A repeated header is passed over."""
    tables: list[tuple[Row, list[Row]]] = [(header, [])]
    section = ""
    for row in paced(rows):
        current, body = tables[-1]
        if begun := section_begun_by(row):
            section = begun
        elif row.number <= current.number or row.filled == current.filled:
            continue
        elif len(row.filled) > 1 and is_plain_header(row):
            tables.append((row, []))
        elif current.cells or body or row.filled[1:] or names_people(row.filled[0]):  # or it is the title
            body.append(replace(row, section=section))
    return tables


def _refuse_if_unclear(columns: list[Column]) -> None:
    players = sum(column.meaning in PLAYERS for column in columns)
    if not players:
        cause = "Either this is not a list of names, or it is not clear which columns hold the players."
        raise UnclearColumns(cause, columns)
    if players > MOST_PLAYER_COLUMNS:
        raise UnclearColumns("Too many columns seem to hold players’ names.", columns)
    if sum(column.meaning is Meaning.TEAM for column in columns) > 1:
        raise UnclearColumns("More than one column seems to hold the team’s name.", columns)


def _is_a_signup(entry: Entry, row: Row) -> bool:
    return are_names(entry.people) and (len(row.filled) > 2 or len(entry.people) == 2)


def _read_rows(header: Row, rows: list[Row], columns: list[Column]) -> Iterator[Entry]:
    usual_width = mode([len(row.cells) for row in rows] or [0])
    width = len(header.cells) or usual_width
    for row in paced(rows):
        if len(row.cells) > width and (len(row.cells) > usual_width or any(row.cells[width:])):
            why = "It has more cells than the other rows, so a comma in a name may have shifted them."
            yield Entry((row.number,), why=why)
        else:
            remark = "It may be only a remark." if _is_a_remark(row) else ""
            yield _read_row(row, columns).set_aside(why_out(row, columns) or remark)


def _is_a_remark(row: Row) -> bool:
    first, *others = row.filled
    return not others and bool(re.match(r"\d|\w+ \w+ \w", first)) and not names_people(first)


def _read_row(row: Row, columns: list[Column]) -> Entry:
    team = next((row.cell(each.index) for each in columns if each.meaning is Meaning.TEAM), "")
    people = _people(row, columns)
    seen: Counter[str] = Counter()  # the second of two "Email" columns is the partner's
    for column in columns:
        if people and column.meaning in CONTACTS:
            kind = f"{column.meaning} {key(column.heading)}"
            seat = min(1 if is_about_the_partner(column.heading) else seen[kind], len(people) - 1)
            people[seat] = with_contacts(people[seat], contacts_in(row.cell(column.index)))
            seen[kind] += 1
    return Entry((row.number,), without_contacts(team), tuple(people))


def _people(row: Row, columns: list[Column]) -> list[Person]:
    """The people in the players' columns, each with the surname from its own column if it has one."""
    in_order = sorted(columns, key=lambda column: is_about_the_partner(column.heading))
    named = [column for column in in_order if column.meaning in PLAYERS]
    surnames = [row.cell(column.index) for column in in_order if column.meaning is Meaning.LAST_NAME]
    first_names = [column for column in named if column.meaning is Meaning.FIRST_NAME]
    # Beside "Surname", a column that is headed "Name" holds first names.
    given_names = first_names if len(first_names) >= len(surnames) else named
    surname_of = dict(zip(given_names, surnames, strict=False))
    return [
        _with_surname(person, tidy(surname_of.get(column, "")))
        for column in named
        for person in people_in(row.cell(column.index), column.meaning)
    ]


def _with_surname(person: Person, surname: str) -> Person:
    is_given = surname in ("Na", "No") or not is_no_player(surname)
    is_lacking = is_given and not key(person.name).endswith(f" {key(surname)}")
    return replace(person, name=f"{person.name} {surname}") if is_lacking else person


def _teams_of_merged_cells(found: list[Entry]) -> dict[int, str]:
    """By row: where each player has a row, and every team's name stands only on the first of two."""
    entries = [entry for entry in found if entry.people and not entry.why]
    named = {entry.row: entry.team for entry in entries if not is_no_player(entry.team)}
    blank = {entry.row for entry in entries if not entry.team}
    a_row_each = all(len(entry.people) == 1 for entry in entries) and len(set(named.values())) == len(named)
    team_above = {row + 1: team for row, team in named.items()}
    return team_above if a_row_each and blank.issuperset(team_above) else {}
