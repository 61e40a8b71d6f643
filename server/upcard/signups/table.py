"""Reads each row of a table as an entry."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from upcard.basics.pacing import paced

from .columns import columns_of
from .headings import find_header, is_about_the_partner, is_plain_header
from .names import is_no_player, key, looks_like_a_name, tidy
from .people import CommaUnclear, contacts_in, people_in, with_contacts, without_contacts
from .shapes import Column, Entry, Meaning, Person, Row
from .standing import section_begun_by, why_out


def read_table(
    rows: Sequence[Row], chosen: Mapping[int, Meaning]
) -> tuple[list[Entry], list[Column], list[str]]:
    """What each row says, the columns of the first table, and notes on what was guessed."""
    header = find_header(rows)
    sections = dict(_sections(rows))
    rows = [row for row in rows if row.number in sections]
    above = [row for row in rows if header and row.number < header.number and not is_plain_header(row)]
    (_, body), *later_tables = _tables(header, rows)
    columns, notes = columns_of(header, body, chosen)

    # Above the header stands a title, unless sorting the sheet has moved sign-ups there.
    found = [each for row in above if _is_plainly_a_signup(each := _read_row(row, columns), row)]
    found += _read_rows(header, body, columns, sections)
    for later_header, later_body in later_tables:
        found += _read_rows(later_header, later_body, columns_of(later_header, later_body, {})[0], sections)
    if filled_down := _with_team_names_filled_down(found):
        return filled_down, columns, [*notes, "Each team’s name was taken to cover the row below it too."]
    return found, columns, notes


def _sections(rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """Each row's number and the section that it stands in, less the rows that only begin one."""
    section = ""
    for row in rows:
        if begun := section_begun_by(row):
            section = begun
        else:
            yield row.number, section


def _tables(header: Row | None, rows: Sequence[Row]) -> list[tuple[Row | None, list[Row]]]:
    """The rows under each header. A header that repeats the one before is passed over."""
    tables: list[tuple[Row | None, list[Row]]] = [(header, [])]
    for row in paced(rows):
        current, body = tables[-1]
        if header and row.number <= header.number:
            continue
        if current and list(map(key, row.filled)) == list(map(key, current.filled)):
            continue
        if len(row.filled) > 1 and is_plain_header(row):
            tables.append((row, []))
        elif header or body or len(row.filled) > 1 or looks_like_a_name(row.filled[0]):
            body.append(row)
    return tables


def _is_plainly_a_signup(entry: Entry, row: Row) -> bool:
    named = entry.people and all(map(looks_like_a_name, entry.names))
    return bool(named) and (len(row.filled) > 2 or len(entry.people) == 2)


def _read_rows(
    header: Row | None, rows: Sequence[Row], columns: list[Column], sections: Mapping[int, str]
) -> Iterator[Entry]:
    usual_width = max(Counter(len(row.cells) for row in rows).most_common(1), default=(0, 0))[0]
    width = len(header.cells) if header else usual_width
    for row in paced(rows):
        if len(row.cells) > width and (len(row.cells) > usual_width or any(row.cells[width:])):
            why = "It has more cells than the other rows, so a comma in a name may have shifted them."
            yield Entry((row.number,), why=why)
        elif why := why_out(row, columns, sections[row.number]):
            yield replace(_read_row(row, columns), why=why, optional=True)
        else:
            yield _read_row(row, columns)


def _read_row(row: Row, columns: list[Column]) -> Entry:
    team = next((row.cell(each.index) for each in columns if each.meaning is Meaning.TEAM), "")
    try:
        seats = _seats(row, columns)
    except CommaUnclear as unclear:
        return Entry((row.number,), without_contacts(team), why=f"{unclear} Say which its column holds.")
    for seat, detail in _contacts(row, columns):
        if people := seats[min(seat, len(seats) - 1)] or next((each for each in seats if each), []):
            place = min(seat, len(people) - 1) if len(people) > 1 else 0
            people[place] = with_contacts(people[place], [detail])
    return Entry((row.number,), without_contacts(team), tuple(person for seat in seats for person in seat))


def _seats(row: Row, columns: list[Column]) -> list[list[Person]]:
    """The people in each player's column, or pair of first and last name columns."""
    in_order = sorted(columns, key=lambda column: is_about_the_partner(column.heading))
    named = [column for column in in_order if column.meaning.names_a_player]
    surnames = [row.cell(column.index) for column in in_order if column.meaning is Meaning.LAST_NAME]
    first_names = [column for column in named if column.meaning is Meaning.FIRST_NAME]
    # Beside "Surname", a column that is headed "Name" holds first names.
    given = first_names if len(first_names) >= len(surnames) else named
    surname_of = dict(zip(given, surnames, strict=False))
    return [
        _with_surname(people_in(row.cell(each.index), each.meaning), surname_of.get(each, ""))
        for each in named
    ]


def _with_surname(people: list[Person], surname: str) -> list[Person]:
    if is_no_player(surname) and surname not in ("Na", "No"):
        return people
    several = [person.name for person in people_in(surname)]
    surnames = several if len(several) == len(people) > 1 else [tidy(surname)] * len(people)
    return [
        person
        if key(person.name).endswith(f" {key(last)}")
        else replace(person, name=f"{person.name} {last}")
        for person, last in zip(people, surnames, strict=True)
    ]


def _contacts(row: Row, columns: list[Column]) -> Iterator[tuple[int, str]]:
    """Each contact detail with its player's seat: the second of two "Email" columns is the partner's."""
    seen: Counter[tuple[Meaning, str]] = Counter()
    for column in columns:
        if column.meaning in (Meaning.EMAIL, Meaning.PHONE):
            alike = (column.meaning, key(column.heading))
            seat = 1 if is_about_the_partner(column.heading) else seen[alike]
            seen[alike] += 1
            cell = row.cell(column.index)
            for detail in contacts_in(cell) or ([] if is_no_player(cell) else [tidy(cell)]):
                yield seat, detail


def _with_team_names_filled_down(found: list[Entry]) -> list[Entry] | None:
    """One row a player, with the team's name in a merged cell or on the first of its rows only."""
    entries = [entry for entry in found if entry.people and not entry.why]
    named = [entry for entry in entries if not is_no_player(entry.team)]
    team_above = {
        lower.row: upper.team
        for upper, lower in pairwise(entries)
        if not is_no_player(upper.team) and not lower.team and lower.row == upper.row + 1
    }
    names = {key(entry.team) for entry in named}
    if any(len(entry.people) > 1 for entry in entries) or not 0 < len(named) == len(team_above) == len(names):
        return None
    return [replace(entry, team=team_above.get(entry.row, entry.team)) for entry in found]
