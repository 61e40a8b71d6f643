"""Passes, which let a phone keep score without an account."""

import re
import secrets
from collections.abc import Sequence

from sqlalchemy import bindparam, func, select

from upcard import activity, limits
from upcard.refusals import Conflict, NotFound
from upcard.storage.database import db
from upcard.storage.models import League, Pass, Team
from upcard.storage.prepared import Prepared

from .actors import Actor, Who

PASS_PREFIX = "pass_"
CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that reads as something else in a dim bar
CODE_LENGTH = 8

_HOLDER = Prepared(
    select(League.slug, Pass.team_id, Team.name)
    .join_from(Pass, League)
    .outerjoin(Team, Team.id == Pass.team_id)
    .where(Pass.token == bindparam("token"))
)


def passes_of(league: League) -> Sequence[Pass]:
    return db.session.scalars(select(Pass).where(Pass.league_id == league.id).order_by(Pass.id)).all()


def issue_pass(league: League, team_id: int | None) -> Pass:
    league.check_teams([] if team_id is None else [team_id])
    if (db.session.scalar(select(func.count()).where(Pass.league_id == league.id)) or 0) >= limits.PASSES:
        raise Conflict(f"A league has at most {limits.PASSES} passes. Revoke some first.")
    issued = Pass(
        league_id=league.id,
        team_id=team_id,
        token=PASS_PREFIX + secrets.token_urlsafe(16),
        code="".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH)),
    )
    db.session.add(issued)
    db.session.flush()
    return issued


def complete_sheet(league: League) -> list[Pass]:
    """The newest pass for any table and for each team still playing, making those that are missing."""
    newest = {each.team_id: each for each in passes_of(league)}
    playing = [team.id for team in league.teams if team.plays_in(league.current_week.number)]
    return [newest.get(team_id) or issue_pass(league, team_id) for team_id in [*playing, None]]


def revoke_pass(league: League, pass_id: int) -> Pass:
    revoked = db.session.get(Pass, pass_id)
    if revoked is None or revoked.league_id != league.id:
        raise NotFound(f"{league.name} has no such pass.")
    db.session.delete(revoked)
    holder = league.team(revoked.team_id).name if revoked.team_id else "any table"
    activity.record(league, f"Revoked a pass for {holder}.")
    return revoked


def redeem(code: str) -> str:
    """The token for a code, however it is spaced or capitalised."""
    typed = re.sub("[^A-Z0-9]", "", code.upper())
    if token := db.session.scalar(select(Pass.token).where(Pass.code == typed)):
        return token
    raise NotFound("No pass has that code. Check it, or ask the organizer for a new one.", code="wrong_code")


def pass_holder(token: str) -> Actor | None:
    row = _HOLDER.first(token=token)
    if row is None:
        return None
    name = f"{row.name}’s phone" if row.name else "A table"
    return Actor(name, Who.SCORER, frozenset([row.slug]), row.team_id)
