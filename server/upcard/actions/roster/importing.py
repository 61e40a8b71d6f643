"""Adding what is new in a sign-up list to a league."""

from upcard.actions.activity import record
from upcard.signups.names import key
from upcard.signups.reader import Corrections, Reading, read_signups
from upcard.signups.shapes import Entry, Person
from upcard.signups.teaming import Roster
from upcard.state.roster import singles_of
from upcard.storage.database import db
from upcard.storage.models import League, Seat, Team
from upcard_engine.reasons import counted

from .singles import join_the_pool
from .teams import enroll


def preview_signups(league: League, data: bytes, corrections: Corrections) -> Reading:
    roster = Roster(
        teams=[Entry((), team.name, _everyone_in(team)) for team in league.teams],
        singles=[Person(name) for single in singles_of(league) for name in _spellings(single)],
    )
    return read_signups(data, roster, corrections)


def import_signups(league: League, data: bytes, corrections: Corrections) -> Reading:
    reading = preview_signups(league, data, corrections)
    waiting = {key(name): single for single in singles_of(league) for name in _spellings(single)}

    def player(person: Person) -> Seat:
        """A single who has found a partner leaves the pool, under the name that the organizer gave."""
        joining = Seat(league_id=league.id, name=person.name, contact=person.contact)
        if single := waiting.get(key(person.name)):
            joining.name, joining.signed_up_as = single.name, single.signed_up_as
            joining.contact = single.contact or person.contact
            for name in _spellings(single):
                waiting.pop(key(name), None)
            db.session.delete(single)
        return joining

    for team in reading.teams:
        enroll(league, team.team, [player(person) for person in team.people])
    join_the_pool(league, [player(single.people[0]) for single in reading.singles])
    if reading.teams or reading.singles:
        added = f"{counted(len(reading.teams), 'team')} and {counted(len(reading.singles), 'single')}"
        record(league, f"Imported {added} from a sign-up list.")
    return reading


def _spellings(player: Seat) -> list[str]:
    return [name for name in (player.name, player.signed_up_as) if name]


def _everyone_in(team: Team) -> tuple[Person, ...]:
    """Its players first, then every name by which an old list may still know it."""
    names = [player.name for player in team.players]
    for player in team.players:
        names.append(player.signed_up_as)
        names += [name for each in player.predecessors for name in (each["name"], each["signed_up_as"])]
    return tuple(Person(name) for name in names if name)
