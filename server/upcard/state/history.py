"""What has happened: a league's activity log, and every version of a game's scorecards."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select

from upcard.storage.database import db
from upcard.storage.models import Activity, Game, League, ScorecardVersion


def activity_before(league: League, entry_id: int, most: int) -> Sequence[Activity]:
    """Newest first."""
    earlier = select(Activity).where(Activity.league_id == league.id, Activity.id < entry_id)
    return db.session.scalars(earlier.order_by(Activity.id.desc()).limit(most)).all()


def activity_of(game: Game) -> Sequence[Activity]:
    return db.session.scalars(select(Activity).where(Activity.game_id == game.id).order_by(Activity.id)).all()


def versions_of(scorecard_ids: Iterable[int]) -> Sequence[ScorecardVersion]:
    """In the order that they arrived."""
    sent = select(ScorecardVersion).where(ScorecardVersion.card_id.in_(scorecard_ids))
    return db.session.scalars(sent.order_by(ScorecardVersion.received_at, ScorecardVersion.version)).all()
