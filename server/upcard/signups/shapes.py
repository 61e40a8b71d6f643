"""The values that pass between the stages of reading a sign-up list."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Meaning(StrEnum):
    """What a column holds."""

    TEAM = "team"
    PLAYER = "player"
    PLAYERS = "players"  # as PLAYER, and a comma is known to join two people
    SURNAME_FIRST = "surname_first"  # as PLAYER, and a comma is known to follow a surname
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    EMAIL = "email"
    PHONE = "phone"
    IGNORE = "ignore"

    @property
    def names_a_player(self) -> bool:
        return self in {Meaning.PLAYER, Meaning.PLAYERS, Meaning.SURNAME_FIRST, Meaning.FIRST_NAME}


@dataclass(frozen=True)
class Row:
    """Numbered from 1 with blank rows counted, as a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    meaning: Meaning
    samples: tuple[str, ...] = ()


@dataclass(frozen=True)
class Person:
    name: str
    contact: str = ""


@dataclass(frozen=True)
class Entry:
    """One or two people who signed up together, and the rows that say so."""

    rows: tuple[int, ...]
    team: str
    people: tuple[Person, ...]
    corrected: bool = False
    doubt: str = ""  # why it is skipped, unless another row supplies a partner

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]


@dataclass(frozen=True)
class Skipped:
    row: int
    why: str
    entry: Entry | None = None  # what could be made of the row, as a start for correcting it
    known: bool = False  # nothing is wrong: the roster has it already


class UnreadableList(Exception):
    """The file cannot be used. The message says why, and what to do."""


class ListTooLarge(UnreadableList):
    pass


class UnclearColumns(UnreadableList):
    """The file is a table, but a person has to say what its columns hold."""

    def __init__(self, message: str, columns: Sequence[Column]) -> None:
        super().__init__(message)
        self.columns = columns
