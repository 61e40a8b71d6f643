"""Finding a pass by its code or its token. A pass lets a phone keep score without an account."""

import re

from sqlalchemy import bindparam, select

from upcard.basics.refusals import NotFound
from upcard.storage.database import connection, db
from upcard.storage.models import League, Pass, Team

from .actors import Actor, Who

PASS_PREFIX = "pass_"

_HOLDER = (
    select(League.slug, Pass.team_id, Team.name)
    .join_from(Pass, League)
    .outerjoin(Team, Team.id == Pass.team_id)
    .where(Pass.token == bindparam("token"))
)


def redeem(code: str) -> str:
    """The token for a code, however it is spaced or capitalized."""
    typed = re.sub("[^A-Z0-9]", "", code.upper())
    if token := db.session.scalar(select(Pass.token).where(Pass.code == typed)):
        return token
    raise NotFound("No pass has that code. Check it, or ask the organizer for a new one.", code="wrong_code")


def pass_holder(token: str) -> Actor | None:
    row = connection().execute(_HOLDER, {"token": token}).first()
    if row is None:
        return None
    name = f"{row.name}’s phone" if row.name else "A table"
    return Actor(name, Who.SCORER, frozenset([row.slug]), row.team_id)
