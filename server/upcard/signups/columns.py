"""Decides what each column of a table holds: from its heading, or failing that from its cells."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from openpyxl.utils import get_column_letter

from .headings import meaning_of
from .names import EMAIL, PHONE, could_be_a_name, is_no_player, key, looks_like_a_name, tidy
from .people import people_in, without_contacts
from .shapes import Column, Meaning, Row, UnclearColumns

_SAMPLES = 3
_MOST_PLAYER_COLUMNS = 6
_ROWS_JUDGED = 100
# Answers to a form's other questions: a column of them is not one of names.
_ANSWERS = {"y", "n", "paid", "unpaid", "cash", "card", "venmo", "maybe"}
_SAY_WHICH = "Say what each column holds, or add a header row such as “Team, Player 1, Player 2”."


def columns_of(
    header: Row | None, rows: Sequence[Row], chosen: Mapping[int, Meaning]
) -> tuple[list[Column], list[str]]:
    """The columns that hold anything, and notes on what was guessed. `chosen` is the organizer's word."""
    cells = _cells_by_column(header, rows[:_ROWS_JUDGED])
    headings = {index: tidy(header.cell(index)) if header else "" for index in cells}
    meanings = {index: _evident(headings[index], values) for index, values in cells.items()}
    unknown = {index: cells[index] for index, meaning in meanings.items() if meaning is None}
    notes = []

    if not any(meaning and meaning.names_a_player for meaning in meanings.values()):
        has_team = Meaning.TEAM in meanings.values()
        if header or not _has_foreign_header(rows):
            meanings |= _guess(unknown, has_team=has_team) or _teams_that_are_pairs(meanings, cells)
        notes.append("No header says which columns hold the players, so that is a guess. Check the columns.")
    else:
        notes += [
            f"{_label(index, headings[index])} was not used, though it may hold names."
            for index, values in unknown.items()
            if index not in chosen and _share(values, _holds_names) > 0.7
        ]
    columns = [
        Column(index, headings[index], chosen.get(index) or meaning or Meaning.IGNORE, _samples(cells[index]))
        for index, meaning in meanings.items()
    ]
    if not any(column.meaning.names_a_player for column in columns):
        cause = "Either this is not a list of names, or it is not clear which columns hold the players."
        raise UnclearColumns(f"{cause} {_SAY_WHICH}", columns)
    if sum(column.meaning.names_a_player for column in columns) > _MOST_PLAYER_COLUMNS:
        raise UnclearColumns(f"Too many columns seem to hold players’ names. {_SAY_WHICH}", columns)
    if sum(column.meaning is Meaning.TEAM for column in columns) > 1:
        raise UnclearColumns(f"More than one column seems to hold the team’s name. {_SAY_WHICH}", columns)
    return _with_commas_settled(columns, rows, chosen), [] if chosen else notes


def _label(index: int, heading: str) -> str:
    return f"The column “{heading}”" if heading else f"Column {get_column_letter(index + 1)}"


def _cells_by_column(header: Row | None, rows: Sequence[Row]) -> dict[int, list[str]]:
    width = max((len(row.cells) for row in (*rows, *filter(None, [header]))), default=0)
    cells = {index: [cell for row in rows if (cell := row.cell(index))] for index in range(width)}
    return {index: values for index, values in cells.items() if values or (header and header.cell(index))}


def _samples(values: list[str]) -> tuple[str, ...]:
    return tuple(tidy(value) for value in values[:_SAMPLES])


def _evident(heading: str, values: list[str]) -> Meaning | None:
    """The meaning that needs no guess."""
    meaning = meaning_of(heading)
    given = [value for value in values if not is_no_player(value)]
    if meaning is not Meaning.IGNORE and _share(given, lambda value: not without_contacts(value)) > 0.6:
        if _share(given, EMAIL.search) > 0.5:
            return Meaning.EMAIL
        return Meaning.PHONE if _share(given, PHONE.search) else Meaning.IGNORE
    wordy = _share(given, lambda value: could_be_a_name(value) and key(value) not in _ANSWERS)
    if meaning is None and not wordy:
        return Meaning.IGNORE
    return meaning


def _teams_that_are_pairs(
    meanings: Mapping[int, Meaning | None], cells: Mapping[int, list[str]]
) -> dict[int, Meaning]:
    """A column headed "Team" that holds "Ann & Bo"."""
    teams = [index for index, meaning in meanings.items() if meaning is Meaning.TEAM]
    return {index: Meaning.PLAYERS for index in teams if _is_all_pairs(cells[index])}


def _is_all_pairs(values: list[str]) -> bool:
    return _share(values, lambda value: len(people_in(value)) == 2) > 0.6


def _has_foreign_header(rows: Sequence[Row]) -> bool:
    """Words above a column of figures head a table of something else, such as prices."""
    return len(rows) > 1 and any(
        cell[:1].isalpha()
        and all(not any(map(str.isalpha, row.cell(index))) and row.cell(index) for row in rows[1:9])
        for index, cell in enumerate(rows[0].cells)
        if len(rows[0].filled) > 1
    )


def _guess(unknown: Mapping[int, list[str]], *, has_team: bool) -> dict[int, Meaning]:
    """Reads the columns of words as one of the usual layouts, or not at all."""
    longest = max(map(len, unknown.values()), default=0)
    worded = {
        index: values
        for index, values in unknown.items()
        if _share(values, _holds_names) > 0.5 or (index == min(unknown) and len(values) > longest / 3)
    }
    team: dict[int, Meaning] = {}
    if not has_team and (found := _team_column(worded)) is not None:
        team = {found: Meaning.TEAM}
    players = {index: values for index, values in worded.items() if index not in team}
    if any(_share(values, _holds_names) <= 0.5 for values in players.values()):
        return {}
    one_word_each = all(_share(values, _is_one_word) > 0.7 for values in players.values())
    row_a_player = any(_comes_in_twos(worded[index]) for index in team)
    if one_word_each and (len(players) == 4 or (len(players) == 2 and row_a_player)):
        return team | dict(zip(players, [Meaning.FIRST_NAME, Meaning.LAST_NAME] * 2, strict=False))
    if len(players) == 1:
        return team | dict.fromkeys(players, Meaning.PLAYERS)
    return team | dict.fromkeys(players, Meaning.PLAYER) if len(players) == 2 else {}


def _team_column(worded: Mapping[int, list[str]]) -> int | None:
    if len(worded) == 2:
        first, second = worded
        for team, players in ((first, second), (second, first)):
            if _is_all_pairs(worded[players]) or _comes_in_twos(worded[team]):
                return team

    if len(worded) in (3, 5):
        first, *_, last = worded
        return (
            last if _share(worded[last], _holds_names) < _share(worded[first], _holds_names) - 0.2 else first
        )
    return None


def _with_commas_settled(
    columns: list[Column], rows: Sequence[Row], chosen: Mapping[int, Meaning]
) -> list[Column]:
    """A row with "Reyes, Ann" beside "Lindqvist, Bo" shows that the list puts surnames first."""
    players = [each.index for each in columns if each.meaning is Meaning.PLAYER and each.index not in chosen]
    if not any(sum(row.cell(index).count(",") == 1 for index in players) > 1 for row in rows):
        return columns
    return [
        replace(each, meaning=Meaning.SURNAME_FIRST) if each.index in players else each for each in columns
    ]


def _comes_in_twos(values: list[str]) -> bool:
    counts = Counter(key(value) for value in values if not is_no_player(value))
    return 2 * sum(count == 2 for count in counts.values()) > 0.6 * counts.total()


def _holds_names(value: str) -> bool:
    return all(looks_like_a_name(person.name) for person in people_in(value))


def _is_one_word(value: str) -> bool:
    return " " not in value or is_no_player(value)


def _share(values: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / len(values) if values else 0
