"""Decides what each column of a table holds: from its heading, or failing that from its cells."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from openpyxl.utils import get_column_letter

from upcard.basics.wording import listed

from .headings import is_about_the_partner, meaning_of, qualifier_of
from .names import (
    EMAIL,
    PHONE,
    could_be_a_name,
    could_be_one_person,
    is_no_player,
    key,
    looks_like_a_name,
    tidy,
)
from .people import people_in, without_contacts
from .shapes import Column, Meaning, Row, UnclearColumns

_SAMPLES = 3
_MOST_PLAYER_COLUMNS = 6
_ROWS_JUDGED = 100
# Answers to a form's other questions: a column of them is not one of names.
_ANSWERS = {"y", "n", "paid", "unpaid", "cash", "card", "venmo", "maybe"}
_NAMES = set(Meaning) - {Meaning.EMAIL, Meaning.PHONE, Meaning.IGNORE}
_SAY_WHICH = "Say what each column holds, or add a header row such as “Team, Player 1, Player 2”."


def columns_of(
    header: Row | None, rows: Sequence[Row], chosen: Mapping[int, Meaning]
) -> tuple[list[Column], list[str]]:
    """The columns that hold anything, and notes on what was guessed. `chosen` is the organizer's word."""
    rows = rows[:_ROWS_JUDGED]
    cells = _cells_by_column(header, rows)
    headings = {index: tidy(header.cell(index)) if header else "" for index in cells}
    meanings = {index: _evident(headings[index], values) for index, values in cells.items()}
    loose = {
        index: meaning
        for index, meaning in meanings.items()
        if meaning in _NAMES and qualifier_of(headings[index])
    }
    meanings |= dict.fromkeys([*loose, *_echoes(meanings, headings, rows)])
    unknown = {index: cells[index] for index, meaning in meanings.items() if meaning is None}

    players = [index for index, meaning in meanings.items() if meaning and meaning.names_a_player]
    guesses = (
        _first_player(loose, headings, cells)
        if all(is_about_the_partner(headings[i]) for i in players)
        else {}
    )
    if not players and not guesses and (header or not _has_foreign_header(rows)):
        guesses = _guess(unknown, Meaning.TEAM in meanings.values()) or _teams_that_are_pairs(meanings, cells)
    unused = [
        i
        for i in unknown
        if i not in guesses and cells[i] and (i in loose or _share(cells[i], _holds_names) > 0.7)
    ]
    notes = (
        ["No heading says for certain who the players are, so that is a guess. Check the columns."]
        if guesses
        else []
    )
    if unused:
        labels = listed(
            f"“{headings[index]}”" if headings[index] else get_column_letter(index + 1) for index in unused
        )
        several = f"The columns {labels} were not used, though they may hold names."
        notes.append(
            several if unused[1:] else f"The column {labels} was not used, though it may hold names."
        )
    columns = [
        Column(
            index,
            headings[index],
            chosen.get(index) or guesses.get(index) or meaning or Meaning.IGNORE,
            tuple(map(tidy, cells[index][:_SAMPLES])),
            guessed=index in guesses or index in unused,
        )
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


def _cells_by_column(header: Row | None, rows: Sequence[Row]) -> dict[int, list[str]]:
    width = max((len(row.cells) for row in (*rows, *filter(None, [header]))), default=0)
    cells = {index: [cell for row in rows if (cell := row.cell(index))] for index in range(width)}
    return {index: values for index, values in cells.items() if values or (header and header.cell(index))}


def _evident(heading: str, values: list[str]) -> Meaning | None:
    """The meaning that a column's heading and its cells agree on. None where its words could be anything."""
    meaning = meaning_of(heading)
    given = [value for value in values if not is_no_player(value)]
    if meaning is not Meaning.IGNORE and _share(given, lambda value: not without_contacts(value)) > 0.6:
        if _share(given, EMAIL.search) > 0.5:
            return Meaning.EMAIL
        # A run of bare digits may be an order's number.
        phones = [
            value for value in given if meaning in (Meaning.EMAIL, Meaning.PHONE) or not value.isdigit()
        ]
        return Meaning.PHONE if any(map(PHONE.search, phones)) else Meaning.IGNORE
    if meaning is None and not _share(
        given, lambda value: could_be_a_name(value) and key(value) not in _ANSWERS
    ):
        return Meaning.IGNORE
    few_answers_repeated = len(set(given)) * 3 <= len(given) > 4
    return None if meaning in (Meaning.PLAYER, Meaning.PLAYERS) and few_answers_repeated else meaning


def _echoes(
    meanings: Mapping[int, Meaning | None], headings: Mapping[int, str], rows: Sequence[Row]
) -> list[int]:
    """Columns that only repeat another's player, as "First name" does beside "Full name"."""
    players = [index for index, meaning in meanings.items() if meaning and meaning.names_a_player]
    players.sort(key=lambda index: -sum(len(row.cell(index)) for row in rows))
    return [
        shorter
        for longer, shorter in combinations(players[: 2 * _MOST_PLAYER_COLUMNS], 2)
        if headings[longer] != headings[shorter]
        and not qualifier_of(headings[longer])
        and sum(
            bool(row.cell(shorter)) and could_be_one_person(row.cell(longer), row.cell(shorter))
            for row in rows
        )
        > max(1, len(rows) / 2)
    ]


def _first_player(
    loose: Mapping[int, Meaning], headings: Mapping[int, str], cells: Mapping[int, list[str]]
) -> dict[int, Meaning]:
    """With no surer column, the first that holds different people, with its fellows ("Buyer last name")."""
    for index, meaning in loose.items():
        varied = len(set(cells[index])) > len(cells[index]) / 2
        if meaning.names_a_player and varied and _share(cells[index], _holds_names) > 0.7:
            whose = qualifier_of(headings[index])
            return {other: loose[other] for other in loose if qualifier_of(headings[other]) == whose}
    return {}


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


def _guess(unknown: Mapping[int, list[str]], has_team: bool) -> dict[int, Meaning]:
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
