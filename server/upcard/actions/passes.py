"""Issuing and revoking a league's passes."""

import secrets

from upcard.access.passes import PASS_PREFIX
from upcard.basics import limits
from upcard.basics.refusals import Conflict
from upcard.storage.database import db
from upcard.storage.models import League, Pass
from upcard.storage.tables import with_id

from . import activity

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that reads as something else in a dim bar
CODE_LENGTH = 8


def issue_pass(league: League, team_id: int | None) -> Pass:
    league.check_teams([] if team_id is None else [team_id])
    if len(league.passes) >= limits.PASSES:
        raise Conflict(f"A league has at most {limits.PASSES} passes. Revoke some first.")
    code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
    issued = Pass(team_id=team_id, token=PASS_PREFIX + secrets.token_urlsafe(16), code=code)
    league.passes.append(issued)
    db.session.flush()
    return issued


def complete_sheet(league: League) -> list[Pass]:
    """The newest pass of the room and of each team still playing, making those that are missing."""
    newest = {each.team_id: each for each in league.passes}
    holders = [*league.current_week.members, None]
    return [newest.get(team_id) or issue_pass(league, team_id) for team_id in holders]


def revoke_pass(league: League, pass_id: int) -> Pass:
    revoked = with_id(league.passes, pass_id, f"{league.name} has no such pass.")
    league.passes.remove(revoked)
    which = f"a pass for {league.team(revoked.team_id).name}" if revoked.team_id else "a room pass"
    activity.record(league, f"Revoked {which}.")
    return revoked


def revoke_all(league: League) -> None:
    league.passes.clear()
    activity.record(league, "Revoked every pass.")
