"""The one check on everyone who joins a league, from a list or by hand: is this somebody new?"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product

from upcard.basics.pacing import paced
from upcard.signups.names import could_be_one_person, is_full_name, key
from upcard.signups.people import with_contacts
from upcard.signups.shapes import Entry, Person
from upcard.signups.team_names import means_single, name_after

_COMPARED = 20  # entries that share a first name, so that a long list takes no longer a row than a short one


@dataclass(frozen=True)
class Roster:
    """Who a league has, as entries with no rows. A team's people include those it used to have."""

    entries: Sequence[Entry] = ()
    removed: Collection[str] = ()  # the keys of their names


def sort_entries(entries: Sequence[Entry], roster: Roster) -> list[Entry]:
    """The entries in their rows' order, each either new or with why it is skipped."""
    everyone = _Everyone(roster)
    # Pairs go first, so that a single who finds a partner further down the list is no single.
    for entry in paced(sorted(entries, key=lambda entry: (len(entry.people) == 1, entry.rows))):
        everyone.admit(entry)
    return sorted([*everyone.newcomers(), *everyone.skipped], key=lambda entry: entry.rows)


class _Everyone:
    def __init__(self, roster: Roster) -> None:
        self.skipped: list[Entry] = []
        self._removed = set(roster.removed)
        self._all: list[Entry] = []
        self._by_word: dict[str, list[int]] = defaultdict(list)
        # One Mike on the roster accounts for only one Mike in the list.
        self._accounted_for: set[tuple[int, str]] = set()
        for entry in roster.entries:
            self._put(len(self._all), entry)

    def admit(self, entry: Entry) -> None:
        skipped = entry if entry.why else self._as_repeat(entry) or self._as_clash(entry)
        if skipped:
            self.skipped.append(skipped)
        else:
            doubts = [] if entry.corrected else list(self._doubts(entry))
            self._put(len(self._all), replace(entry, doubt=" ".join(doubts[:2])))

    def newcomers(self) -> Iterator[Entry]:
        taken = {key(entry.team) for entry in self._all}
        for entry in paced(entry for entry in self._all if entry.rows):
            if len(entry.people) == 2:
                name = entry.team or name_after(entry.names, taken)
                pool = tuple(self._from_the_pool(entry))
                also = " The single is taken to be joining this team." if pool and entry.doubt else ""
                entry = replace(entry, team=name, from_the_pool=pool, doubt=entry.doubt + also)
                taken.add(key(name))
            yield entry

    def _put(self, place: int, entry: Entry) -> None:
        self._all[place : place + 1] = [entry]
        for word in _words(entry):
            self._by_word[word].append(place)

    def _near(self, entry: Entry) -> list[tuple[int, Entry]]:
        places = {place for word in _words(entry) for place in self._by_word[word][-_COMPARED:]}
        return [(place, self._all[place]) for place in sorted(places)]

    def _as_repeat(self, entry: Entry) -> Entry | None:
        near = self._near(entry)
        if len(entry.people) == 1:
            near.sort(key=lambda each: len(each[1].people))  # the pool first
            return next(filter(None, (self._as_repeated_single(entry, *each) for each in near)), None)
        for place, team in near:
            if _is_same_pair(entry, team):
                self._accounted_for |= {(place, key(name)) for name in team.names}
                if not team.rows:
                    return replace(entry, why=f"Already on the roster as “{team.team}”.", known=True)
                self._put(place, _completed(team, entry))
                return replace(entry, why=f"The same two players signed up on row {team.row}.")
        return None

    def _as_repeated_single(self, entry: Entry, place: int, other: Entry) -> Entry | None:
        (person,), in_a_team = entry.people, len(other.people) > 1
        # A team that is named after its players may have been made of singles from an earlier list.
        was_a_single = not other.rows and (not in_a_team or other.team == name_after(other.names[:2], ()))
        for theirs in () if in_a_team and entry.corrected else other.people:
            if _is_surely(person, theirs) or (was_a_single and self._is_likely(person, place, theirs)):
                self._accounted_for.add((place, key(theirs.name)))
                return replace(entry, why=f"{_where(person, other)}.", known=not other.rows)
        return None

    def _is_likely(self, person: Person, place: int, theirs: Person) -> bool:
        emails_differ = person.emails and theirs.emails and person.emails.isdisjoint(theirs.emails)
        free = (place, key(theirs.name)) not in self._accounted_for
        return free and not emails_differ and not person.spellings.isdisjoint(theirs.spellings)

    def _as_clash(self, entry: Entry) -> Entry | None:
        for _, team in self._near(entry):
            if len(team.people) == 1:
                continue
            if entry.team and key(entry.team) == key(team.team) and not _is_only_a_label(entry):
                holders = " and ".join(team.names[:2])
                return replace(entry, why=f"The name “{entry.team}” is taken by {holders}{_on(team)}.")
            for person, theirs in () if entry.corrected else product(entry.people, team.people):
                if _is_surely(person, theirs):
                    return replace(entry, why=f"{_where(person, team)}.")
        removed = [name for name in entry.names if key(name) in self._removed]
        if not entry.corrected and (removed == entry.names or any(map(is_full_name, removed))):
            return replace(
                entry, why=f"You removed or left out {' and '.join(removed)} before.", optional=True
            )
        return replace(entry, why=entry.unclear) if entry.unclear else None

    def _doubts(self, entry: Entry) -> Iterator[str]:
        for (_, other), person in product(self._near(entry), entry.people):
            for theirs in other.people:
                # Two teams may each have a Mike.
                two_teams = min(len(entry.people), len(other.people)) > 1 and key(person.name) == key(
                    theirs.name
                )
                if _is_surely(person, theirs):
                    continue
                if person.emails & theirs.emails:
                    yield f"{_where(theirs, other)}, with the same email as {person.name}."
                elif could_be_one_person(person.name, theirs.name) and not two_teams:
                    yield f"{_where(theirs, other)}, and may be this {person.name}."

    def _from_the_pool(self, team: Entry) -> Iterator[tuple[Person, Person]]:
        """Each of a new team's players who was waiting for a partner, with the single that they were."""
        for person in team.people:
            for place, single in self._near(team):
                theirs, waits = single.people[0], len(single.people) == 1 and not single.rows
                if waits and (_is_surely(person, theirs) or self._is_likely(person, place, theirs)):
                    self._accounted_for.add((place, key(theirs.name)))
                    yield person, theirs
                    break


def _words(entry: Entry) -> set[str]:
    """What an entry must share with another for the two to be compared."""
    names = {name for person in entry.people for name in person.spellings}
    first_names = [name.partition(" ")[0] for name in names]
    pairs = (" & ".join(pair) for pair in permutations(first_names[:_COMPARED], 2))
    emails = (email for person in entry.people for email in person.emails)
    return {*names, *first_names, *pairs, *emails, *([f"team {key(entry.team)}"] if entry.team else [])}


def _is_only_a_label(entry: Entry) -> bool:
    return len(entry.people) == 1 and means_single(entry.team)


def _is_surely(one: Person, other: Person) -> bool:
    """The same full name, or the same first name and email."""
    shared = one.spellings & other.spellings
    return any(map(is_full_name, shared)) or bool(shared and one.emails & other.emails)


def _is_same_pair(entry: Entry, team: Entry) -> bool:
    """Partners often give each other's first name only. That will do unless the team names differ."""
    names_differ = entry.team and team.team and key(entry.team) != key(team.team)

    def same(one: Person, other: Person) -> bool:
        return bool(one.spellings & other.spellings) or (
            not names_differ and could_be_one_person(one.name, other.name)
        )

    return any(all(map(same, entry.people, pair)) for pair in permutations(team.people, 2))


def _completed(team: Entry, again: Entry) -> Entry:
    """The team with whatever its second sign-up adds: a name, a surname, an email."""
    in_order = all(map(could_be_one_person, team.names, again.names))
    people = tuple(
        with_contacts(
            replace(ours, name=max(ours.name, theirs.name, key=lambda name: len(key(name)))), [theirs.contact]
        )
        for ours, theirs in zip(team.people, again.people if in_order else again.people[::-1], strict=True)
    )
    return replace(team, team=team.team or again.team, people=people)


def _where(person: Person, entry: Entry) -> str:
    if len(entry.people) > 1:
        title = f"“{entry.team}”" if entry.team else f"the team of {' and '.join(entry.names)}"
        return f"{person.name} is already in {title}{_on(entry)}"
    if entry.rows:
        return f"{person.name} signed up on row {entry.row}"
    return f"{person.name} is already {'on the roster' if entry.team else 'waiting for a partner'}"


def _on(entry: Entry) -> str:
    return f" (row {entry.row})" if entry.rows else ""
