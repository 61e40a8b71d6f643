"""Passes, which let a phone keep score without an account."""

import secrets

from sqlalchemy import bindparam, select

from upcard.storage.database import db
from upcard.storage.models import League, Pass

from .actors import Actor, Who

PASS_PREFIX = "pass_"
CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that reads as something else in a dim bar
CODE_LENGTH = 8

_passes, _leagues = Pass.__table__.c, League.__table__.c
_HOLDER = select(_leagues.slug, _passes.team_id).where(
    _passes.token == bindparam("token"), _leagues.id == _passes.league_id
)


def issue_pass(league: League, team_id: int | None) -> Pass:
    league.check_teams([] if team_id is None else [team_id])
    issued = Pass(
        league_id=league.id,
        team_id=team_id,
        token=PASS_PREFIX + secrets.token_urlsafe(16),
        code="".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH)),
    )
    db.session.add(issued)
    db.session.flush()
    return issued


def pass_holder(token: str) -> Actor | None:
    row = db.session.connection().execute(_HOLDER, {"token": token}).first()
    return Actor("A table", Who.SCORER, row.slug, row.team_id) if row else None
