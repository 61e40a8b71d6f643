"""Links that work once: an invitation to a league or, with no league, to set the owner's password."""

import secrets
from datetime import timedelta

from sqlalchemy import delete, select

from upcard.basics.times import now
from upcard.storage.database import db
from upcard.storage.models import Link

from .tokens import digest

LINK_LASTS = timedelta(days=7)


def add_link(league_id: int | None = None, name: str | None = None) -> tuple[Link, str]:
    """The link's row, and its secret, which cannot be had again."""
    db.session.execute(delete(Link).where(Link.expires_at <= now()))
    secret = secrets.token_urlsafe(24)
    link = Link(digest=digest(secret), league_id=league_id, name=name, expires_at=now() + LINK_LASTS)
    db.session.add(link)
    db.session.flush()
    return link, secret


def end_password_links() -> None:
    db.session.execute(delete(Link).where(Link.league_id.is_(None)))


def find_link(secret: str) -> Link | None:
    return db.session.scalar(select(Link).where(Link.digest == digest(secret), Link.expires_at > now()))
