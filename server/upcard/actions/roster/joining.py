"""Every way into a league, by hand or from a sign-up list. All of them ask who is there already."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid
from upcard.signups.names import key
from upcard.signups.reader import Reading
from upcard.signups.shapes import Entry, Person
from upcard.state.newcomers import sort_entries
from upcard.state.roster import person_of, pool_of, roster_of, singles_of
from upcard.state.week_names import entrant_word
from upcard.storage.database import db
from upcard.storage.models import League, Seat, Team
from upcard_engine.reasons import counted

from .singles import join_the_pool, note_removed
from .teams import enroll


@dataclass(frozen=True)
class Intake:
    """A sign-up list held against the roster, and those of its entries that are new."""

    reading: Reading
    teams: list[Entry]
    singles: list[Entry]


def add_team(league: League, name: str, players: Sequence[str], ask: bool = False) -> Team:
    """Add a team or, where partners rotate, one player. With no name, it is named after its players."""
    if len(players) != _team_size(league):
        one_at_a_time = "Partners rotate here, so add one player at a time."
        message = one_at_a_time if league.rules.rotating else "A team has two players."
        raise Invalid(message, fields={"players": [message]})
    entry = _by_hand(league, tuple(map(Person, players)), ask)
    team = enroll(league, name, _seats(league, entry))
    db.session.flush()
    record(league, f"Added the {entrant_word(league.rules)} {team.name}.")
    return team


def add_single(league: League, name: str, contact: str = "", ask: bool = False) -> Seat:
    if league.rules.rotating:
        raise Conflict(
            "Partners rotate here, so nobody waits for one. Add them as a team of one.", code="rotating"
        )
    if any(key(single.name) == key(name) for single in singles_of(league)):
        message = f"{name} is already waiting for a partner. If this is someone else, add an initial."
        raise Conflict(message, code="name_taken")
    (single,) = _seats(league, _by_hand(league, (Person(name, contact),), ask))
    join_the_pool(league, [single])
    record(league, f"Added {name} as a single.")
    return single


def preview_signups(league: League, reading: Reading) -> Intake:
    entries = sort_entries(reading.entries, roster_of(league), set(league.removed))
    new = [entry for entry in entries if not entry.why]
    teams = [entry for entry in new if len(entry.people) == _team_size(league)]
    singles = [entry for entry in new if len(entry.people) < _team_size(league)]
    return Intake(replace(reading, entries=entries), teams, singles)


def import_signups(league: League, reading: Reading) -> Intake:
    intake = preview_signups(league, reading)
    note_removed(league, reading.left_out)
    for entry in intake.teams:
        enroll(league, entry.team, _seats(league, entry))
    join_the_pool(league, [seat for entry in intake.singles for seat in _seats(league, entry)])
    if players := sum(len(entry.people) for entry in intake.teams + intake.singles):
        record(league, f"Imported {counted(players, 'player')} from a sign-up list.")
    return intake


def _team_size(league: League) -> int:
    return 1 if league.rules.rotating else 2


def _by_hand(league: League, people: tuple[Person, ...], ask: bool) -> Entry:
    """Check typed names against the roster. Without `ask` they are new, unless they are waiting singles."""
    roster = roster_of(league) if ask else pool_of(league)
    (entry,) = sort_entries([Entry((1,), "", people, corrected=not ask)], roster, league.removed)
    if ask and (doubt := entry.why or entry.doubt):
        raise Conflict(doubt, code="doubt")
    return entry


def _seats(league: League, entry: Entry) -> list[Seat]:
    """Seats for an entry's players. A single among them leaves the pool, under the name that they had."""
    people = list(entry.people)
    for place, single in enumerate(entry.from_the_pool):
        # Two corrected rows can name one single, who then leaves with the first.
        if single and (seat := next((s for s in singles_of(league) if person_of(s) in single.people), None)):
            people[place] = replace(person_of(seat), contact=seat.contact or people[place].contact)
            db.session.delete(seat)
    back = {name for person in people for name in person.spellings}
    league.removed = [name for name in league.removed if name not in back]
    return [
        Seat(league_id=league.id, name=person.name, contact=person.contact, signed_up_as=person.signed_up_as)
        for person in people
    ]
