"""Issuing and revoking a league's passes."""

import secrets

from sqlalchemy import delete, func, select

from upcard.access.passes import PASS_PREFIX, passes_of
from upcard.basics import limits
from upcard.basics.refusals import Conflict, NotFound
from upcard.storage.database import db
from upcard.storage.models import League, Pass

from . import activity

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that reads as something else in a dim bar
CODE_LENGTH = 8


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


def revoke_all(league: League) -> None:
    db.session.execute(delete(Pass).where(Pass.league_id == league.id))
    activity.record(league, "Revoked every pass.")
