"""What has happened: a league's activity log, and every version of a game's scorecards."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select

from upcard.basics import limits
from upcard.storage.database import db
from upcard.storage.models import Activity, Game, League, ScorecardVersion


def activity_before(league: League, entry_id: int, most: int) -> Sequence[Activity]:
    """Newest first."""
    earlier = select(Activity).where(Activity.league_id == league.id, Activity.id < entry_id)
    return db.session.scalars(earlier.order_by(Activity.id.desc()).limit(most)).all()


def latest_activity(league: League) -> Activity | None:
    entries = select(Activity).where(Activity.league_id == league.id)
    return db.session.scalar(entries.order_by(Activity.id.desc()).limit(1))


def activity_of(game: Game) -> Sequence[Activity]:
    return db.session.scalars(select(Activity).where(Activity.game_id == game.id).order_by(Activity.id)).all()


def versions_of(scorecard_ids: Iterable[int], skip: int) -> tuple[list[ScorecardVersion], int]:
    """A page of versions in their order of arrival, less the `skip` latest; and how many came earlier."""
    sent = ScorecardVersion
    query = select(sent.card_id, sent.version).where(sent.card_id.in_(scorecard_ids))
    query = query.order_by(sent.received_at.desc(), sent.version.desc(), sent.card_id.desc())
    latest_first = db.session.execute(query).all()[skip:]
    page, lines = [], 0
    for key in latest_first:
        if lines >= limits.LINES_IN_A_HISTORY:
            break
        page.append(version := db.session.get_one(ScorecardVersion, tuple(key)))
        lines += 1 + len(version.contents["lines"]) + len(version.contents["struck"])
    return page[::-1], len(latest_first) - len(page)
