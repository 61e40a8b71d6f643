"""Inviting someone to help run one league, and removing them."""

from werkzeug.security import check_password_hash

from upcard.access.co_organizers import close_idle_accounts, co_organizers_of, invitations_to, open_invitation
from upcard.access.install import lock_install
from upcard.access.links import add_link
from upcard.access.passwords import RESERVED_NAMES, hash_password, name_taken, organizer_named
from upcard.access.tokens import start_sign_in
from upcard.basics.refusals import Conflict
from upcard.basics.times import now
from upcard.storage.database import db
from upcard.storage.models import Activity, Appointment, League, Link, Organizer
from upcard.storage.tables import with_id

from . import activity
from .leagues import changing


def invite(league: League, name: str) -> tuple[Link, str]:
    activity.record(league, f"Invited {name} to be a co-organizer.")
    return add_link(league.id, name)


def cancel_invitation(league: League, link_id: int) -> None:
    link = with_id(invitations_to(league), link_id, "There is no such invitation. It may have been accepted.")
    db.session.delete(link)
    activity.record(league, f"Canceled the invitation to {link.name}.")


def accept_invitation(secret: str, name: str, password: str, device: str) -> str:
    """Join the league and sign in. Someone who helps with another already gives that name and password."""
    with changing(open_invitation(secret)[1].slug):
        lock_install()
        link, league = open_invitation(secret)
        organizer = organizer_named(name) or _new_organizer(name, password)
        if organizer.owner:
            raise name_taken(name)
        if not check_password_hash(organizer.password_hash, password):
            raise Conflict(
                f"Someone here already signs in as {name}. If that is you, use the same password; "
                "if not, choose another name.",
                code="name_taken",
            )
        db.session.merge(Appointment(organizer_id=organizer.id, league_id=league.id))
        what = f"Accepted the invitation to {link.name}."
        db.session.add(Activity(league_id=league.id, at=now(), who=organizer.name, what=what))
        db.session.delete(link)
        return start_sign_in(organizer, device)


def remove_co_organizer(league: League, organizer_id: int) -> None:
    organizer = with_id(co_organizers_of(league), organizer_id, f"{league.name} has no such co-organizer.")
    activity.record(league, f"Removed {organizer.name} as a co-organizer.")
    db.session.delete(db.session.get_one(Appointment, (organizer_id, league.id)))
    db.session.flush()
    close_idle_accounts()


def _new_organizer(name: str, password: str) -> Organizer:
    if name.casefold() in RESERVED_NAMES:
        raise name_taken(name)
    organizer = Organizer(name=name, folded_name=name.casefold(), password_hash=hash_password(password))
    db.session.add(organizer)
    db.session.flush()
    return organizer
