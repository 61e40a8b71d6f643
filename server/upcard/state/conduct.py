"""The complaints that a league holds, and when they call for a warning."""

from collections.abc import Sequence

from sqlalchemy import select

from upcard.storage.database import db
from upcard.storage.models import Complaint, League

COMPLAINTS_BEFORE_A_WARNING = 2


def complaints_of(league: League) -> list[Complaint]:
    query = select(Complaint).where(Complaint.league_id == league.id).order_by(Complaint.id)
    return list(db.session.scalars(query))


def prompt(name: str, complaints: Sequence[Complaint]) -> str | None:
    """What the organizer is asked to do about one team's complaints, if anything."""
    outcomes = [complaint.outcome for complaint in complaints if complaint.outcome != "dismissed"]
    if len(outcomes) < COMPLAINTS_BEFORE_A_WARNING or "open" not in outcomes:
        return None
    if set(outcomes) == {"open"}:
        return f"There have been {len(outcomes)} complaints about {name}. Give them a warning."
    before = "warned" if "warned" in outcomes else "disqualified"
    return f"There is a new complaint about {name}, who have been {before} before."
