"""The checks that an entry passes on its own, whatever kind of list it came from."""

import re
from dataclasses import replace

from upcard.basics import limits

from .names import could_be_a_name, could_be_two_names, is_full_name, is_no_team_name, key, tidy
from .shapes import Entry, Person
from .standing import GONE


def checked(entry: Entry) -> Entry:
    people = tuple(replace(each, contact=each.contact[: limits.CONTACT_LENGTH]) for each in _once_each(entry))
    entry = replace(entry, team="" if is_no_team_name(entry.team) else tidy(entry.team), people=people)
    if len(people) == 1 and not entry.corrected and could_be_two_names(people[0].name):
        entry = replace(entry, unclear=f"“{people[0].name}” could be two players with nothing between them.")
    if not entry.corrected and GONE.fullmatch(key(entry.team)):  # "Ann & Bo (canceled)"
        entry = replace(entry, team="", why=f"It says “{entry.team}”.", optional=True)
    fault = _fault_of(entry)
    return replace(entry, why=entry.why or fault, optional=entry.optional and not fault)


def _once_each(entry: Entry) -> list[Person]:
    """A form that insists on a partner gets some people's own name twice."""
    people: dict[str | int, Person] = {}
    for place, person in enumerate(entry.people):
        people.setdefault(key(person.name) if is_full_name(person.name) else place, person)
    return list(people.values())


def _fault_of(entry: Entry) -> str:
    if not entry.people:
        return "It names no player."
    if len(entry.people) > 2:
        return f"It has {len(entry.people)} names, and a team has two players."
    if any(len(name) > limits.NAME_LENGTH for name in (entry.team, *entry.names)):
        return f"A name is longer than {limits.NAME_LENGTH} characters."
    if entry.corrected:
        return ""
    for name in entry.names:
        if not could_be_a_name(name):
            return f"“{name}” does not read as a player’s name."
    if re.fullmatch(r"\d{4}-\d\d-\d\d 00:00:00", entry.team):
        return "The spreadsheet has turned the team’s name into a date."
    if any("\ufffd" in name for name in (entry.team, *entry.names)):
        return "A letter in a name was lost when the file was saved."
    return ""
