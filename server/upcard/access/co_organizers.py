"""Who helps to run a league, and who has been invited to."""

from collections.abc import Sequence

from sqlalchemy import delete, exists, select

from upcard.basics.refusals import Unauthorized
from upcard.basics.times import now
from upcard.storage.database import db
from upcard.storage.models import Appointment, League, Link, Organizer

from .install import lock_install
from .links import find_link


def co_organizers_of(league: League) -> Sequence[Organizer]:
    appointed = select(Organizer).join(Appointment).where(Appointment.league_id == league.id)
    return db.session.scalars(appointed.order_by(Organizer.id)).all()


def invitations_to(league: League) -> Sequence[Link]:
    waiting = select(Link).where(Link.league_id == league.id, Link.expires_at > now())
    return db.session.scalars(waiting.order_by(Link.id)).all()


def open_invitation(secret: str) -> tuple[Link, League]:
    link = find_link(secret)
    if link is None or link.league_id is None:
        raise Unauthorized(
            "This invitation has been used, canceled or is over a week old. Ask for a new one.",
            code="wrong_link",
        )
    return link, db.session.get_one(League, link.league_id)


def close_idle_accounts() -> None:
    """Delete the co-organizers who have no league left, which ends their sign-ins and frees their names."""
    lock_install()
    appointed = exists().where(Appointment.organizer_id == Organizer.id)
    db.session.execute(delete(Organizer).where(~Organizer.owner, ~appointed))
