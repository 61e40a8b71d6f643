"""The values that pass between the stages of reading a sign-up list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from upcard.basics.refusals import Invalid

from .names import EMAIL, is_no_player, key


class Meaning(StrEnum):
    """What a column holds."""

    TEAM = auto()
    PLAYER = auto()
    PLAYERS = auto()  # as PLAYER, and a comma is known to join two people
    SURNAME_FIRST = auto()  # as PLAYER, and a comma is known to follow a surname
    FIRST_NAME = auto()
    LAST_NAME = auto()
    EMAIL = auto()
    PHONE = auto()
    IGNORE = auto()


PLAYERS = {Meaning.PLAYER, Meaning.PLAYERS, Meaning.SURNAME_FIRST, Meaning.FIRST_NAME}
CONTACTS = {Meaning.EMAIL, Meaning.PHONE}


@dataclass(frozen=True)
class Row:
    """Numbered from 1 with blank rows counted, as a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]
    section: str = ""  # the label that it stands under, such as "waitlist"

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    cells: tuple[str, ...]  # of the first rows
    meaning: Meaning = Meaning.IGNORE
    guessed: bool = False

    @cached_property
    def given(self) -> list[str]:
        return [cell for cell in self.cells if not is_no_player(cell)]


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
    from_the_pool: tuple["Entry | None", ...] = ()  # for each player, the single that they were

    @property
    def row(self) -> int:
        return self.rows[0]

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]

    def set_aside(self, why: str) -> "Entry":
        """Skipped until the organizer brings it in, if there is a reason."""
        return replace(self, why=why, optional=True) if why else self


class UnreadableList(Invalid):
    """The file cannot be used. The message says why, and what to do."""

    code = "unreadable_list"


class UnclearColumns(UnreadableList):
    """The file is a table, but a person has to say what its columns hold."""

    def __init__(self, cause: str, columns: Sequence[Column]) -> None:
        remedy = "Say what each column holds, or add a header row such as “Team, Player 1, Player 2”."
        super().__init__(f"{cause} {remedy}", code="unclear_columns")
        self.columns = columns
