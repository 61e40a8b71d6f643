"""Starting a league, from nothing or from its last season."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from datetime import date, time
from itertools import chain, count

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from upcard.actions.activity import record
from upcard.actions.leagues import changing
from upcard.actions.roster.teams import enroll
from upcard.basics.refusals import Conflict
from upcard.basics.times import now
from upcard.state.roster import single_of, singles_of
from upcard.storage.database import db, transaction
from upcard.storage.models import Appointment, League, Seat
from upcard.storage.revisions import next_revision
from upcard_engine import Rules

from .calendar import fit_weeks

SLUG_LENGTH = 48
Ids = Collection[int]


def found_league(
    name: str,
    first_night: date,
    timezone: str,
    rules: Rules,
    start_time: time | None = None,
    ask: bool = False,
) -> str:
    """Create a league with all its weeks, and give its slug. With `ask`, not if it has a twin."""

    def found(slug: str) -> None:
        with transaction():
            twins = select(League.slug).where(League.name == name, League.first_night == first_night)
            if ask and (twin := db.session.scalar(twins.order_by(League.id.desc()))):
                message = f"There is already a {name} that begins on that date."
                raise Conflict(message, code="doubt", fields={"slug": twin})
            _add_league(slug, name, first_night, timezone, rules).start_time = start_time

    return _under_a_free_slug(name, found)


def start_next_season(
    last_slug: str, name: str, first_night: date, teams: Ids | None, singles: Ids | None
) -> str:
    """A new league with the last one's rules and co-organizers. By default, everyone who stayed is in it."""

    def found(slug: str) -> None:
        with changing(last_slug) as last:
            if following := db.session.scalar(select(League.name).where(League.previous_id == last.id)):
                raise Conflict(f"{last.name} already has a next season: {following}.", code="already_started")
            league = _add_league(slug, name, first_night, last.timezone, last.rules)
            league.previous_id, league.start_time = last.id, last.start_time
            _bring_along(last, league, teams, singles)
            appointed = select(Appointment.organizer_id).where(Appointment.league_id == last.id)
            for organizer in db.session.scalars(appointed).all():
                db.session.add(Appointment(organizer_id=organizer, league_id=league.id))
            record(last, f"Started the next season, {name}.")

    return _under_a_free_slug(name, found)


def _bring_along(last: League, league: League, teams: Ids | None, singles: Ids | None) -> None:
    if teams is None:
        teams = [team.id for team in last.teams if team.withdrawn_week is None]
    last.check_teams(teams)
    for team in last.teams:
        if team.id in teams:
            enroll(league, team.name, _seats_in(league, team.players))
    waiting = singles_of(last) if singles is None else [single_of(last, each) for each in set(singles)]
    db.session.add_all(_seats_in(league, waiting))


def _seats_in(league: League, players: Iterable[Seat]) -> list[Seat]:
    return [Seat(league_id=league.id, name=player.name, contact=player.contact) for player in players]


def _add_league(slug: str, name: str, first_night: date, timezone: str, rules: Rules) -> League:
    league = League(slug=slug, name=name, first_night=first_night, timezone=timezone, rules=rules)
    league.revision = next_revision(0, now())
    db.session.add(league)
    fit_weeks(league)
    record(league, f"Set up {name}.")
    return league


def _under_a_free_slug(name: str, found: Callable[[str], None]) -> str:
    while True:
        slug = _free_slug(name)
        try:
            found(slug)
        except IntegrityError:
            if _free_slug(name) == slug:  # otherwise another request took the slug first
                raise
        else:
            return slug


def _free_slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().replace("'", "")
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:SLUG_LENGTH].strip("-") or "league"
    taken = set(db.session.scalars(select(League.slug).where(League.slug.startswith(stem))))
    numbered = (f"{stem}-{number}" for number in count(2))
    return next(slug for slug in chain([stem], numbered) if slug not in taken)
