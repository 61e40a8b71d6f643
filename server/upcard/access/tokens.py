"""Tokens: a script's, with the owner's rights, or the one in a browser's cookie. Only digests are stored."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Row, bindparam, delete, or_, select

from upcard.basics.refusals import NotFound
from upcard.basics.times import now
from upcard.storage.database import connection, db, transaction
from upcard.storage.models import Appointment, League, Organizer, Token

from .actors import Actor, Who

SIGN_IN_LASTS = timedelta(days=180)
THE_OWNER = "The owner"

_tokens, _organizers = Token.__table__.c, Organizer.__table__.c
_HOLDER = (
    select(_tokens.id, _tokens.expires_at, _tokens.organizer_id, _organizers.name, _organizers.owner)
    .select_from(Token.__table__.outerjoin(Organizer.__table__))
    .where(_tokens.digest == bindparam("digest"))
)
_APPOINTED_TO = select(League.slug).join(Appointment).where(Appointment.organizer_id == bindparam("id"))


def digest(secret: str) -> str:
    """A fast hash is enough for a secret that is long and random."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(label: str = "Command line") -> str:
    with transaction():
        return _add(label)


def start_sign_in(organizer: Organizer, device: str) -> str:
    """Within the transaction that has checked or set the organizer's password."""
    db.session.execute(delete(Token).where(Token.expires_at <= now()))
    return _add(device, organizer.id, now() + SIGN_IN_LASTS)


def end_sign_ins(organizer: Organizer) -> None:
    db.session.execute(delete(Token).where(Token.organizer_id == organizer.id))


def list_tokens() -> Sequence[Row[int, str, datetime, datetime | None, str]]:
    """Every token and sign-in that still works, newest first. A sign-in has its organizer's `name`."""
    return db.session.execute(
        select(Token.id, Token.label, Token.created_at, Token.expires_at, Organizer.name)
        .outerjoin(Organizer)
        .where(or_(Token.expires_at.is_(None), Token.expires_at > now()))
        .order_by(Token.id.desc())
    ).all()


def revoke_token(token_id: int) -> None:
    with transaction() as own:
        if not own.execute(delete(Token).where(Token.id == token_id)).rowcount:
            raise NotFound("There is no such token.")


def token_holder(token: str) -> Actor | None:
    row = connection().execute(_HOLDER, {"digest": digest(token)}).first()
    if row is None or (row.expires_at and row.expires_at <= now()):
        return None
    if row.organizer_id is None or row.owner:
        return Actor(row.name or THE_OWNER, Who.OWNER, organizer_id=row.organizer_id, token_id=row.id)
    leagues = frozenset(db.session.scalars(_APPOINTED_TO, {"id": row.organizer_id}))
    return Actor(row.name, Who.ORGANIZER, leagues, organizer_id=row.organizer_id, token_id=row.id)


def _add(label: str, organizer_id: int | None = None, expires_at: datetime | None = None) -> str:
    token = f"upcard_{secrets.token_urlsafe(32)}"
    db.session.add(
        Token(
            digest=digest(token),
            label=label,
            organizer_id=organizer_id,
            created_at=now(),
            expires_at=expires_at,
        )
    )
    return token
