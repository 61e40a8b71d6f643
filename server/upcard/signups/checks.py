"""The checks that entries pass, whatever kind of list they came from."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from upcard.basics import limits

from .names import could_be_a_name, could_be_two_names, is_full_name, is_no_team_name, key, tidy
from .people import COMMA
from .shapes import Entry, Person
from .standing import GONE


def checked(entry: Entry) -> Entry:
    """The entry with each player once, and with why it cannot be used if it cannot."""
    # A form that insists on a partner gets some people's own name twice.
    people: dict[str | int, Person] = {}
    for place, person in enumerate(entry.people):
        people.setdefault(key(person.name) if is_full_name(person.name) else place, person)
    team = "" if is_no_team_name(entry.team, alone=len(people) == 1) else tidy(entry.team)
    entry = replace(entry, team=team, people=tuple(people.values()))
    if len(people) == 1 and not entry.corrected and could_be_two_names(name := entry.names[0]):
        entry = replace(entry, unclear=f"“{name}” could be two players with nothing between them.")
    if not entry.corrected and GONE.fullmatch(key(entry.team)):  # "Ann & Bo (canceled)"
        entry = replace(entry, team="").set_aside(f"It says “{entry.team}”.")
    fault = next(_faults(entry), "")
    return replace(entry, why=entry.why or fault, optional=entry.optional and not fault)


def _faults(entry: Entry) -> Iterator[str]:
    if not entry.people:
        yield "It names no player."
    if len(entry.people) > 2:
        yield f"It has {len(entry.people)} names, and a team has two players."
    if any(len(name) > limits.NAME_LENGTH for name in (entry.team, *entry.names)):
        yield f"A name is longer than {limits.NAME_LENGTH} characters."
    if entry.corrected:
        return
    for name in entry.names:
        if not could_be_a_name(name) or re.search(r"[&/]| and ", name):
            yield f"“{name}” does not read as a player’s name."
        if COMMA.search(name):
            yield f"“{name}” could be two players, or one with the surname first."
    if re.fullmatch(r"\d{4}-\d\d-\d\d 00:00:00", entry.team):
        yield "The spreadsheet has turned the team’s name into a date."
    if any("\ufffd" in name for name in (entry.team, *entry.names)):
        yield "A letter in a name was lost when the file was saved."


def joined_by_team_name(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Makes one entry of two rows that give the same team name and a player each."""
    halves: dict[str, dict[str, Entry]] = defaultdict(dict)
    for entry in sorted(entries, key=lambda entry: entry.rows):
        team = key(entry.team) if len(entry.people) == 1 and not entry.why else ""
        if team and key(entry.names[0]) not in halves[team]:
            halves[team][key(entry.names[0])] = entry
        else:
            yield entry
    for first, *others in (group.values() for group in halves.values()):
        if len(others) == 1:
            corrected = first.corrected and others[0].corrected
            yield Entry(first.rows + others[0].rows, first.team, first.people + others[0].people, corrected)
        else:
            why = f"{len(others) + 1} players give the team “{first.team}”, and a team has two."
            yield from (replace(entry, why=why if others else "") for entry in (first, *others))
