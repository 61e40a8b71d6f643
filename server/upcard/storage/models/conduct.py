"""Complaints against teams, and what the organizer does about them."""

from datetime import datetime
from typing import Literal

from sqlalchemy import String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.tables import NEVER_REUSE_IDS, Numbered, belongs_to

Outcome = Literal["open", "warned", "disqualified", "dismissed"]


class Complaint(Numbered):
    """For the organizer's eyes alone."""

    __tablename__ = "complaints"
    __table_args__ = (UniqueConstraint("league_id", "key"), NEVER_REUSE_IDS)

    league_id: Mapped[int] = belongs_to("leagues")
    key: Mapped[str]  # made by the phone, so that a retry is not a second complaint
    team_id: Mapped[int] = belongs_to("teams", index=True)
    raised_by: Mapped[str]
    week: Mapped[int]
    text: Mapped[str]
    at: Mapped[datetime]
    outcome: Mapped[Outcome] = mapped_column(String, default="open")


class Disqualification(Numbered):
    """The team keeps playing and its results stand, but the prize passes down."""

    __tablename__ = "disqualifications"

    league_id: Mapped[int] = belongs_to("leagues", index=True)
    team_id: Mapped[int] = belongs_to("teams", index=True)
    week: Mapped[int]
    season: Mapped[bool]  # also every later week, and the league's prize

    def covers(self, week: int) -> bool:
        return week == self.week or (self.season and week > self.week)
