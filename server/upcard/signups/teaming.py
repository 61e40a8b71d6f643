"""Sorts entries into teams and singles, so that nobody is counted twice within a list or on the roster."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

from .names import could_be_one_person, is_full_name, is_no_player, key
from .people import with_contacts
from .shapes import Entry, Person, Skipped


@dataclass(frozen=True)
class Roster:
    """Who the league has already. A team's people include the players it used to have."""

    teams: Sequence[Entry] = ()
    singles: Sequence[Person] = ()


@dataclass
class Sorted:
    teams: list[Entry] = field(default_factory=list)
    singles: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def skip(self, entry: Entry, why: str, *, known: bool = False) -> None:
        self.skipped += [Skipped(row, why, entry, known) for row in entry.rows]


class _Teams:
    """The teams so far, indexed so that a long list takes no longer a row than a short one."""

    def __init__(self, teams: Sequence[Entry]) -> None:
        self.all: list[Entry] = []
        self._by_word: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for team in teams:
            self.put(len(self.all), team)

    def put(self, place: int, team: Entry) -> None:
        self.all[place : place + 1] = [team]
        words = [("team", key(team.team))] + [("player", key(name)) for name in team.names]
        for word in words + [_first_names(pair) for pair in permutations(team.names, 2)]:
            self._by_word[word].append(place)

    def same_pair(self, entry: Entry) -> int | None:
        places = self._by_word[_first_names(entry.names)][-20:]
        return next((place for place in places if _is_same_pair(entry, self.all[place])), None)

    def called(self, name: str) -> Entry | None:
        return next((self.all[place] for place in self._by_word["team", key(name)] if name), None)

    def of(self, person: Person) -> Entry | None:
        return next((self.all[place] for place in self._by_word["player", key(person.name)]), None)


def sort_entries(entries: Sequence[Entry], roster: Roster) -> Sorted:
    """Pairs go first, so that a single who finds a partner further down the list is no single."""
    result = Sorted()
    teams = _Teams(roster.teams)
    joined = sorted(_joined_by_team_name(entries, result), key=lambda entry: entry.rows)
    for entry in joined:
        if len(entry.people) == 2:
            _place_pair(entry, teams, result)
    result.teams = teams.all[len(roster.teams) :]
    waiting = {key(person.name): 0 for person in roster.singles}
    for entry in joined:
        if len(entry.people) == 1:
            _place_single(entry, teams, waiting, result)
    return result


def _joined_by_team_name(entries: Sequence[Entry], result: Sorted) -> Iterator[Entry]:
    """Makes one entry of two rows that give the same team name and a player each."""
    halves: dict[str, dict[str, Entry]] = defaultdict(dict)
    whole = {key(entry.team) for entry in entries if len(entry.people) == 2}
    for entry in entries:
        team, player = key(entry.team), key(entry.names[0])
        # Two singles who both put "Solo" for their team are not partners.
        is_half = len(entry.people) == 1 and team and team not in whole and not _means_single(entry.team)
        if is_half and player not in halves[team]:
            halves[team][player] = entry
        else:
            yield entry
    for first, *others in (group.values() for group in halves.values()):
        if len(others) > 1:
            for entry in (first, *others):
                result.skip(
                    entry, f"{len(others) + 1} players give the team “{first.team}”, and a team has two."
                )
        elif others:
            yield Entry(first.rows + others[0].rows, first.team, first.people + others[0].people)
        else:
            yield first


def _means_single(team: str) -> bool:
    return any(map(str.isalpha, team)) and is_no_player(team)


def _place_pair(entry: Entry, teams: _Teams, result: Sorted) -> None:
    if (place := teams.same_pair(entry)) is not None:
        earlier = teams.all[place]
        if earlier.rows:
            teams.put(place, _completed(earlier, entry))
            result.skip(entry, f"The same two players signed up on row {earlier.rows[0]}.")
        else:
            result.skip(entry, f"Already on the roster as “{earlier.team}”.", known=True)
    elif namesake := teams.called(entry.team):
        result.skip(
            entry, f"The name “{entry.team}” is taken by {' and '.join(namesake.names[:2])}{_on(namesake)}."
        )
    elif why := _plays_elsewhere(entry, teams):
        result.skip(entry, why)
    else:
        teams.put(len(teams.all), entry)


def _plays_elsewhere(entry: Entry, teams: _Teams) -> str | None:
    for person in entry.people:
        if not entry.corrected and is_full_name(person.name) and (team := teams.of(person)):
            return f"{_is_in(person, team)} Correct the row if these are two people."
    return None


def _place_single(entry: Entry, teams: _Teams, waiting: dict[str, int], result: Sorted) -> None:
    [person] = entry.people
    namesake = None if _means_single(entry.team) else teams.called(entry.team)
    if not entry.corrected and (team := teams.of(person)):
        result.skip(entry, _is_in(person, team), known=not team.rows and is_full_name(person.name))
    elif (row := waiting.get(key(person.name))) is not None:
        where = f"signed up on row {row}" if row else "is already waiting for a partner"
        result.skip(entry, f"{person.name} {where}.", known=not row)
    elif namesake:
        result.skip(entry, f"The team “{namesake.team}” already has two players{_on(namesake)}.")
    elif entry.doubt:
        result.skip(entry, entry.doubt)
    else:
        waiting[key(person.name)] = entry.rows[0]
        result.singles.append(entry)


def _first_names(names: Sequence[str]) -> tuple[str, ...]:
    return ("pair", *(key(name).partition(" ")[0] for name in names))


def _is_same_pair(entry: Entry, team: Entry) -> bool:
    """Partners often give each other's first name only. That will do unless the team names differ."""
    names_differ = entry.team and team.team and key(entry.team) != key(team.team)
    same = (lambda a, b: key(a) == key(b)) if names_differ else could_be_one_person
    return any(all(map(same, entry.names, pair)) for pair in permutations(team.names, 2))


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


def _is_in(person: Person, team: Entry) -> str:
    title = f"“{team.team}”" if team.team else f"the team of {' and '.join(team.names)}"
    return f"{person.name} is already in {title}{_on(team)}."


def _on(team: Entry) -> str:
    return f" (row {team.rows[0]})" if team.rows else ""
