"""The values that pass between the stages of reading a sign-up list."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from upcard.basics.refusals import Invalid

from .names import EMAIL, key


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
    guessed: bool = False


@dataclass(frozen=True)
class Person:
    name: str
    contact: str = ""
    signed_up_as: str = ""  # once respelled

    @cached_property
    def spellings(self) -> set[str]:
        return {key(name) for name in (self.name, self.signed_up_as) if name}

    @cached_property
    def emails(self) -> set[str]:
        return set(EMAIL.findall(self.contact.casefold()))


@dataclass(frozen=True)
class Entry:
    """People who signed up together, and the rows that say so."""

    rows: tuple[int, ...]
    team: str = ""
    people: tuple[Person, ...] = ()
    corrected: bool = False
    unclear: str = ""  # why it is skipped, unless another row supplies a partner
    why: str = ""  # why it is skipped
    known: bool = False  # skipped only because the roster has it already
    optional: bool = False  # skipped, though it reads well: the organizer may want it after all
    doubt: str = ""  # why a person should look at it, though it is not skipped
    from_the_pool: tuple[tuple[Person, Person], ...] = ()  # each player who was a single, and that single

    @property
    def row(self) -> int:
        return self.rows[0]

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]


class UnreadableList(Invalid):
    """The file cannot be used. The message says why, and what to do."""

    code = "unreadable_list"


class UnclearColumns(UnreadableList):
    """The file is a table, but a person has to say what its columns hold."""

    def __init__(self, message: str, columns: Sequence[Column]) -> None:
        super().__init__(message, code="unclear_columns")
        self.columns = columns
