"""Every way into a league, by hand or from a sign-up list. All of them ask who is there already."""

from collections.abc import Sequence
from dataclasses import replace

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid
from upcard.signups.names import key
from upcard.signups.reader import Reading
from upcard.signups.shapes import Entry, Person
from upcard.state.newcomers import sort_entries
from upcard.state.roster import in_pairs, person_of, roster_of, singles_of
from upcard.state.week_names import entrant_word
from upcard.storage.database import db
from upcard.storage.models import League, Seat, Team
from upcard_engine.reasons import counted

from .singles import join_the_pool, note_removed
from .teams import enroll


def add_team(league: League, name: str, players: Sequence[str], ask: bool = False) -> Team:
    """With no name, it is named after its players. Where partners rotate, it is one player."""
    if len(players) != (2 if in_pairs(league) else 1):
        message = (
            "A team has two players."
            if len(players) == 1
            else "Partners rotate here, so add one player at a time."
        )
        raise Invalid(message, fields={"players": [message]})
    entry = _by_hand(league, tuple(map(Person, players)), ask)
    team = enroll(league, name, _seats(league, entry))
    db.session.flush()
    record(league, f"Added the {entrant_word(league.rules)} {team.name}.")
    return team


def add_single(league: League, name: str, contact: str = "", ask: bool = False) -> Seat:
    if not in_pairs(league):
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


def preview_signups(league: League, reading: Reading) -> Reading:
    return replace(reading, entries=sort_entries(reading.entries, roster_of(league)))


def import_signups(league: League, reading: Reading) -> Reading:
    reading = preview_signups(league, reading)
    new = [entry for entry in reading.entries if not entry.why]
    singles = [entry for entry in new if in_pairs(league) and len(entry.people) == 1]
    note_removed(league, reading.left_out)
    for entry in new:
        if not in_pairs(league) or len(entry.people) == 2:
            enroll(league, entry.team, _seats(league, entry))
    join_the_pool(league, [seat for entry in singles for seat in _seats(league, entry)])
    if new:
        players = counted(sum(len(entry.people) for entry in new), "player")
        record(league, f"Imported {players} from a sign-up list.")
    return reading


def _by_hand(league: League, people: tuple[Person, ...], ask: bool) -> Entry:
    """Without `ask`, the organizer's word stands: they are new people, unless they are waiting singles."""
    (entry,) = sort_entries([Entry((1,), "", people, corrected=not ask)], roster_of(league))
    if ask and (doubt := entry.why or entry.doubt):
        raise Conflict(doubt, code="doubt")
    return entry


def _seats(league: League, entry: Entry) -> list[Seat]:
    """A single who has found a partner leaves the pool, under the name that the organizer gave them."""
    people, was = list(entry.people), dict(entry.from_the_pool)
    for place, person in enumerate(people):
        if single := was.get(person):
            db.session.delete(next(seat for seat in singles_of(league) if person_of(seat) == single))
            people[place] = replace(single, contact=single.contact or person.contact)
            del was[person]
    back = {name for person in people for name in person.spellings}
    league.removed = [name for name in league.removed if name not in back]
    return [
        Seat(league_id=league.id, name=person.name, contact=person.contact, signed_up_as=person.signed_up_as)
        for person in people
    ]
