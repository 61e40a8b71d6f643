"""The one check on everyone who joins a league, from a list or by hand: is this somebody new?"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from upcard.basics.pacing import paced
from upcard.signups.names import could_be_one_person, is_full_name, key, name_after
from upcard.signups.people import with_contacts
from upcard.signups.shapes import Entry, Person

_COMPARED = 20  # entries that share a first name, so that a long list takes no longer a row than a short one


def sort_entries(entries: Sequence[Entry], roster: list[Entry], removed: Collection[str] = ()) -> list[Entry]:
    """The entries in their rows' order, each new or with why it is skipped. `removed` holds names' keys."""
    everyone, skipped = _Everyone(roster), []
    # Pairs go first, so that a single who finds a partner further down is no single. Unclear rows go last.
    for entry in paced(sorted(entries, key=lambda entry: (-len(entry.people), entry.unclear, entry.rows))):
        entry = entry if entry.why else everyone.as_repeat(entry) or _as_unwanted(entry, removed)
        if entry.why:
            skipped.append(entry)
        else:
            everyone.admit(entry)
    return sorted([*everyone.newcomers(), *skipped], key=lambda entry: entry.rows)


class _Everyone:
    """The roster, whose entries have no rows, and the entries admitted so far."""

    def __init__(self, roster: list[Entry]) -> None:
        self._all: list[Entry] = []
        self._by_word: dict[str, list[int]] = defaultdict(list)
        self._claimed: set[tuple[int, str]] = set()  # one Mike on the roster accounts for one in the list
        for entry in roster:
            self._put(len(self._all), entry)

    def as_repeat(self, entry: Entry) -> Entry | None:
        """The entry as skipped, if it repeats another or clashes with one."""
        singles, teams = self._near(entry)
        alone = len(entry.people) == 1
        for place, team in teams.items():
            if not alone and _is_same_pair(entry, team):
                self._claimed |= {(place, key(name)) for name in team.names}
                if not team.rows:
                    return replace(entry, why=f"Already on the roster as “{team.team}”.", known=True)
                self._put(place, _completed(team, entry))
                return replace(entry, why=f"The same two players signed up on row {team.row}.")
        # A single may join a team, and the organizer may put a player in two.
        others = (singles if alone else {}) | ({} if entry.corrected else teams)
        for person in entry.people:
            if other := self._claim(person, others, alone):
                return replace(entry, why=f"{_where(person, other)}.", known=alone and not other.rows)
        for team in teams.values():
            if entry.team and key(entry.team) == key(team.team):
                holders = " and ".join(team.names[:2])
                return replace(entry, why=f"The name “{entry.team}” is taken by {holders}{_on(team)}.")
        return None

    def admit(self, entry: Entry) -> None:
        doubts = [
            doubt for near in self._near(entry) for other in near.values() for doubt in _doubts(entry, other)
        ]
        self._put(len(self._all), replace(entry, doubt="" if entry.corrected else " ".join(doubts[:2])))

    def newcomers(self) -> Iterator[Entry]:
        """Those admitted. Each team has a name, and knows which of its players were waiting singles."""
        taken = {key(entry.team) for entry in self._all}
        for entry in paced(entry for entry in self._all if entry.rows):
            if len(entry.people) == 2:
                name = entry.team or name_after(entry.names, taken)
                pool = {place: single for place, single in self._near(entry)[0].items() if not single.rows}
                was = tuple(self._claim(person, pool) for person in entry.people)
                also = " The single is taken to be joining this team." if any(was) and entry.doubt else ""
                entry = replace(entry, team=name, from_the_pool=was, doubt=entry.doubt + also)
                taken.add(key(name))
            yield entry

    def _put(self, place: int, entry: Entry) -> None:
        self._all[place : place + 1] = [entry]
        for word in _words(entry):
            self._by_word[word].append(place)

    def _near(self, entry: Entry) -> tuple[dict[int, Entry], dict[int, Entry]]:
        """The singles and the teams that are worth comparing with the entry, by their places."""
        places = sorted({place for word in _words(entry) for place in self._by_word[word][-_COMPARED:]})
        singles = {place: self._all[place] for place in places if len(self._all[place].people) == 1}
        return singles, {place: self._all[place] for place in places if place not in singles}

    def _claim(self, person: Person, among: dict[int, Entry], by_first_name: bool = True) -> Entry | None:
        """The entry that has this person. In the pool a first name does, once, unless emails differ."""
        for place, other in among.items():
            for theirs in other.people:
                emails_differ = person.emails and theirs.emails and person.emails.isdisjoint(theirs.emails)
                is_free = not emails_differ and (place, key(theirs.name)) not in self._claimed
                is_likely = by_first_name and person.spellings & theirs.spellings and _is_of_the_pool(other)
                if _is_surely(person, theirs) or (is_free and is_likely):
                    self._claimed.add((place, key(theirs.name)))
                    return other
        return None


def _as_unwanted(entry: Entry, removed: Collection[str]) -> Entry:
    gone = [] if entry.corrected else [name for name in entry.names if key(name) in removed]
    if gone == entry.names or any(map(is_full_name, gone)):
        return entry.set_aside(f"You removed or left out {' and '.join(gone)} before.")
    return replace(entry, why=entry.unclear)


def _words(entry: Entry) -> set[str]:
    """What an entry must share with another for the two to be compared."""
    names = {name for person in entry.people for name in person.spellings | person.emails}
    return {*names, *(name.partition(" ")[0] for name in names), f"team {key(entry.team)}"} - {"team "}


def _is_of_the_pool(entry: Entry) -> bool:
    """A waiting single, or a team that is named after its players and so may have been made of two."""
    return not entry.rows and (len(entry.people) == 1 or entry.team == name_after(entry.names[:2], ()))


def _is_surely(one: Person, other: Person) -> bool:
    """The same full name, or the same first name and email."""
    shared = one.spellings & other.spellings
    return any(map(is_full_name, shared)) or bool(shared and one.emails & other.emails)


def _is_same_pair(entry: Entry, team: Entry) -> bool:
    """Partners often give each other's first name only. That will do unless the team names differ."""
    loosely = not (entry.team and team.team) or key(entry.team) == key(team.team)

    def same(one: Person, other: Person) -> bool:
        return bool(
            one.spellings & other.spellings or (loosely and could_be_one_person(one.name, other.name))
        )

    return any(all(map(same, entry.people, pair)) for pair in permutations(team.people, 2))


def _completed(team: Entry, again: Entry) -> Entry:
    """The team with whatever its second sign-up adds: a name, a surname, an email."""
    in_order = all(map(could_be_one_person, team.names, again.names))
    people = []
    for ours, theirs in zip(team.people, again.people if in_order else again.people[::-1], strict=True):
        name = max(ours.name, theirs.name, key=lambda name: len(key(name)))
        people.append(with_contacts(replace(ours, name=name), [theirs.contact]))
    return replace(team, team=team.team or again.team, people=tuple(people))


def _doubts(entry: Entry, other: Entry) -> Iterator[str]:
    two_teams = len(entry.people) > 1 and len(other.people) > 1
    for person, theirs in product(entry.people, other.people):
        namesakes = two_teams and key(person.name) == key(theirs.name)  # they may each have a Mike
        if _is_surely(person, theirs):
            continue
        if person.emails & theirs.emails:
            yield f"{_where(theirs, other)}, with the same email as {person.name}."
        elif could_be_one_person(person.name, theirs.name) and not namesakes:
            yield f"{_where(theirs, other)}, and may be this {person.name}."


def _where(person: Person, entry: Entry) -> str:
    if len(entry.people) > 1:
        title = f"“{entry.team}”" if entry.team else f"the team of {' and '.join(entry.names)}"
        return f"{person.name} is already in {title}{_on(entry)}"
    if entry.rows:
        return f"{person.name} signed up on row {entry.row}"
    return f"{person.name} is already {'on the roster' if entry.team else 'waiting for a partner'}"


def _on(entry: Entry) -> str:
    return f" (row {entry.row})" if entry.rows else ""
