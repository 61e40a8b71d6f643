"""Decides what each column of a table holds: from its heading and its cells together."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations, permutations, zip_longest

from .headings import is_about_the_partner, is_surname_beside, meaning_of, qualifier_of
from .names import EMAIL, could_be_one_person, key, tidy
from .people import names_people, people_in, without_contacts
from .shapes import CONTACTS, PLAYERS, Column, Meaning, Row

_ROWS_JUDGED = 100
MOST_PLAYER_COLUMNS = 6
_FIGURES = re.compile(r"[\W\d]+|.*\d:\d\d.*")
_NO_NAME = re.compile(rf"(?i){_FIGURES.pattern}|y|n|paid|unpaid|cash|card|venmo|maybe")  # or a form's answers
_GUESSED = "No heading says for certain who the players are, so that is a guess. Check the columns."


def columns_of(header: Row, rows: list[Row], chosen: Mapping[int, Meaning]) -> tuple[list[Column], list[str]]:
    """The columns that hold anything, and notes on what was guessed. `chosen` is the organizer's word."""
    meanings = {column: _evident(column) for column in _filled_columns(header, rows[:_ROWS_JUDGED])}
    meanings |= _second_thoughts([column for column in meanings if meanings[column] in PLAYERS])
    guesses = _guesses(meanings)
    unknown = [column for column in meanings if column.given and not (meanings[column] or column in guesses)]
    unused = [column for column in unknown if meaning_of(column.heading) or _holds_names(column)]
    columns = [
        replace(
            column,
            meaning=chosen.get(column.index) or guesses.get(column) or meaning or Meaning.IGNORE,
            guessed=column in guesses or column in unused,
        )
        for column, meaning in meanings.items()
    ]
    notes = [_GUESSED] if guesses else []
    if labels := ", ".join(f"“{column.heading or column.given[0]}”" for column in unused):
        notes.append(f"These columns were not used, though they may hold names: {labels}.")
    return columns, [] if chosen else notes


def _filled_columns(header: Row, rows: list[Row]) -> list[Column]:
    stacks = zip_longest(*(row.cells for row in (header, *rows)), fillvalue="")
    return [Column(index, tidy(cells[0]), cells[1:]) for index, cells in enumerate(stacks) if any(cells)]


def _evident(column: Column) -> Meaning | None:
    """The meaning that a column's heading and its cells agree on. None where its words could be anything."""
    meaning, given = meaning_of(column.heading), column.given
    if meaning is Meaning.IGNORE or (meaning in CONTACTS and not _holds_names(column)):
        return meaning
    # Bare digits may be an order's number, so they are a phone's only if the heading says so.
    if _share(column, lambda cell: not (without_contacts(cell) or cell.isdigit())) > 0.6:
        return Meaning.EMAIL if _share(column, EMAIL.search) > 0.5 else Meaning.PHONE
    if meaning is not Meaning.TEAM and _share(column, _NO_NAME.fullmatch) > 0.7:
        return Meaning.IGNORE
    few_answers = meaning in (Meaning.PLAYER, Meaning.PLAYERS) and len(set(given)) * 3 <= len(given) > 4
    return None if few_answers or meaning in CONTACTS or qualifier_of(column.heading) else meaning


def _second_thoughts(players: list[Column]) -> dict[Column, Meaning | None]:
    """What the players' columns show about each other."""
    meanings: dict[Column, Meaning | None] = {}
    fullest_first = sorted(players[: 2 * MOST_PLAYER_COLUMNS], key=lambda column: -len("".join(column.cells)))
    for pair in combinations(fullest_first, 2):
        fuller, other = pair
        rows = list(zip(fuller.cells, other.cells, strict=True))
        repeats = sum(could_be_one_person(*row) for row in rows if all(row))
        if fuller.heading != other.heading and repeats > max(1, len(rows) / 2):
            meanings[other] = None  # as "First name" is beside "Full name"
        elif surnames := [a for a, b in permutations(pair) if is_surname_beside(a.heading, b.heading)]:
            meanings[surnames[0]] = Meaning.LAST_NAME
        elif any(one.count(",") == two.count(",") == 1 for one, two in rows):  # "Reyes, Ann" and "Ito, Bo"
            meanings |= {each: Meaning.SURNAME_FIRST for each in pair if _evident(each) is Meaning.PLAYER}
    return meanings


def _guesses(meanings: Mapping[Column, Meaning | None]) -> dict[Column, Meaning]:
    """Where the players are, if no column is certain, or only the partner's."""
    players = [column for column in meanings if meanings[column] in PLAYERS and column.given]
    if not all(is_about_the_partner(column.heading) for column in players):
        return {}
    unknown = [column for column in meanings if not meanings[column] and column.given]
    loose = {column: meaning for column in unknown if (meaning := meaning_of(column.heading))}
    for column, meaning in loose.items():
        if meaning in PLAYERS and _holds_names(column) and len(set(column.given)) > len(column.given) / 2:
            # "Buyer first name" brings "Buyer last name".
            whose = qualifier_of(column.heading)
            return {each: loose[each] for each in loose if qualifier_of(each.heading) == whose}
    if players or any(map(_is_figures_under_a_word, meanings)):
        return {}
    teams = [column for column in meanings if meanings[column] is Meaning.TEAM]
    # A team may be called anything, so the first column counts whatever its words.
    worded = [column for column in unknown if column is unknown[0] or _holds_names(column)]
    return _usual_layout(worded, teams) or dict.fromkeys(filter(_holds_pairs, teams), Meaning.PLAYERS)


def _usual_layout(worded: list[Column], teams: list[Column]) -> dict[Column, Meaning]:
    """Reads the columns of words as a team's name and one or two players, or not at all."""
    team = None if teams else _team_among(worded)
    players = [column for column in worded if column is not team]
    layout = {1: [Meaning.PLAYERS], 2: [Meaning.PLAYER] * 2}.get(len(players))
    names_are_split = len(players) == 4 or (len(players) == 2 and team and _comes_in_twos(team))
    if names_are_split and all(_share(column, lambda cell: " " in cell) < 0.3 for column in players):
        layout = [Meaning.FIRST_NAME, Meaning.LAST_NAME] * 2
    if not layout or not all(map(_holds_names, players)):
        return {}
    return dict(zip(players, layout, strict=False)) | ({team: Meaning.TEAM} if team else {})


def _team_among(worded: list[Column]) -> Column | None:
    if len(worded) == 2:
        for team, other in (worded, worded[::-1]):
            if _holds_pairs(other) or _comes_in_twos(team):
                return team
    if len(worded) in (3, 5):
        first, *_, last = worded
        return last if _share(last, names_people) < _share(first, names_people) - 0.2 else first
    return None


def _is_figures_under_a_word(column: Column) -> bool:
    """It shows that the first row is the header of something else, such as prices."""
    first, *rest = column.cells or [""]
    return not column.heading and first.isalpha() and bool(rest) and all(map(_FIGURES.fullmatch, rest))


def _comes_in_twos(column: Column) -> bool:
    keys = [key(cell) for cell in column.given]
    return _share(column, lambda cell: keys.count(key(cell)) == 2) > 0.6


def _holds_pairs(column: Column) -> bool:
    return _share(column, lambda cell: len(people_in(cell)) == 2) > 0.6


def _holds_names(column: Column) -> bool:
    return _share(column, names_people) > 0.5


def _share(column: Column, test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in column.given) / max(1, len(column.given))
