"""Writing the activity log."""

from upcard.access.actors import current_actor
from upcard.basics.times import now
from upcard.storage.database import db
from upcard.storage.models import Activity, League


def record(league: League, what: str, game_id: int | None = None) -> None:
    db.session.add(
        Activity(league_id=league.id, game_id=game_id, at=now(), who=current_actor().name, what=what)
    )
