"""Inviting someone to help run one league, and removing them."""

from collections.abc import Sequence

from sqlalchemy import delete, exists, select
from werkzeug.security import check_password_hash

from upcard import activity
from upcard.leagues import changing
from upcard.refusals import Conflict, NotFound, Unauthorized
from upcard.storage.database import db
from upcard.storage.models import Activity, Appointment, League, Link, Organizer
from upcard.times import now

from .install import lock_install
from .links import add_link, find_link
from .passwords import RESERVED_NAMES, hash_password, name_taken, organizer_named
from .tokens import start_sign_in


def co_organizers_of(league: League) -> Sequence[Organizer]:
    appointed = select(Organizer).join(Appointment).where(Appointment.league_id == league.id)
    return db.session.scalars(appointed.order_by(Organizer.id)).all()


def invitations_to(league: League) -> Sequence[Link]:
    waiting = select(Link).where(Link.league_id == league.id, Link.expires_at > now())
    return db.session.scalars(waiting.order_by(Link.id)).all()


def invite(league: League, name: str, address: str) -> tuple[Link, str]:
    activity.record(league, f"Invited {name} to be a co-organizer.")
    return add_link(address, league.id, name)


def cancel_invitation(league: League, link_id: int) -> None:
    link = next((link for link in invitations_to(league) if link.id == link_id), None)
    if link is None:
        raise NotFound("There is no such invitation. It may have been accepted.")
    db.session.delete(link)
    activity.record(league, f"Cancelled the invitation to {link.name}.")


def open_invitation(secret: str) -> tuple[Link, League]:
    link = find_link(secret)
    if link is None or link.league_id is None:
        raise Unauthorized(
            "This invitation has been used, cancelled or is over a week old. Ask for a new one.",
            code="wrong_link",
        )
    return link, db.session.get_one(League, link.league_id)


def accept_invitation(secret: str, name: str, password: str, device: str) -> str:
    """Someone who already helps with another league gives the same name and password, and has both."""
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
    organizer = next((each for each in co_organizers_of(league) if each.id == organizer_id), None)
    if organizer is None:
        raise NotFound(f"{league.name} has no such co-organizer.")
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


def close_idle_accounts() -> None:
    """With no league left, a co-organizer's sign-ins end and the name is free again."""
    lock_install()
    appointed = exists().where(Appointment.organizer_id == Organizer.id)
    db.session.execute(delete(Organizer).where(~Organizer.owner, ~appointed))
