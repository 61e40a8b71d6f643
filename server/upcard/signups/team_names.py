"""Teams' names: making one up, and joining the rows that give the same one."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import count

from upcard.basics import limits

from .names import is_no_player, key
from .shapes import Entry

_ROOM_FOR_A_NUMBER = 5


def name_after(players: Sequence[str], taken: Container[str]) -> str:
    """The players' names, numbered if another team has them. `taken` holds the other names' keys."""
    name = " & ".join(players)
    if len(name) > limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER:
        first_names = " & ".join(player.split()[0] for player in players)
        name = first_names[: limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()
    if key(name) not in taken:
        return name
    return next(numbered for number in count(2) if key(numbered := f"{name} {number}") not in taken)


def means_single(team: str) -> bool:
    """Two singles who both put "Solo" for their team are not partners."""
    return any(map(str.isalpha, team)) and is_no_player(team)


def joined_by_team_name(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Makes one entry of two rows that give the same team name and a player each."""
    halves: dict[str, dict[str, Entry]] = defaultdict(dict)
    whole = {key(entry.team) for entry in entries if len(entry.people) == 2 and not entry.why}
    for entry in sorted(entries, key=lambda entry: entry.rows):
        team = "" if entry.why or means_single(entry.team) else key(entry.team)
        if team and team not in whole and key(entry.names[0]) not in halves[team]:
            halves[team][key(entry.names[0])] = entry
        else:
            yield entry
    for first, *others in (group.values() for group in halves.values()):
        if len(others) > 1:
            why = f"{len(others) + 1} players give the team “{first.team}”, and a team has two."
            yield from (replace(entry, why=why) for entry in (first, *others))
        elif others:
            corrected = first.corrected and others[0].corrected
            yield Entry(first.rows + others[0].rows, first.team, first.people + others[0].people, corrected)
        else:
            yield first
