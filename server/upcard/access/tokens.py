"""Bearer tokens with the owner's rights. Only a digest is stored."""

import hashlib
import secrets

from sqlalchemy import select

from upcard.storage.database import db, transaction
from upcard.storage.models import Token
from upcard.times import now

from .actors import Actor, Who


def issue_token() -> str:
    token = f"upcard_{secrets.token_urlsafe(32)}"
    with transaction():
        db.session.add(Token(digest=_digest(token), created_at=now()))
    return token


def token_holder(token: str) -> Actor | None:
    known = db.session.scalar(select(Token.id).where(Token.digest == _digest(token)))
    return Actor("The owner", Who.OWNER) if known else None


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
