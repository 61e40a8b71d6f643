"""Complaints against teams, and what the organizer does about them."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.database import NEVER_REUSE_IDS, Base

Outcome = Literal["open", "warned", "disqualified", "dismissed"]


class Complaint(Base):
    """For the organizer's eyes alone."""

    __tablename__ = "complaints"
    __table_args__ = (UniqueConstraint("league_id", "key"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"))
    key: Mapped[str]  # made by the phone, so that a retry is not a second complaint
    team_id: Mapped[int] = mapped_column(ForeignKey("teams.id", ondelete="CASCADE"), index=True)
    raised_by: Mapped[str]
    week: Mapped[int]
    text: Mapped[str]
    at: Mapped[datetime]
    outcome: Mapped[Outcome] = mapped_column(String, default="open")


class Disqualification(Base):
    """The team keeps playing and its results stand, but the prize passes down."""

    __tablename__ = "disqualifications"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    team_id: Mapped[int] = mapped_column(ForeignKey("teams.id", ondelete="CASCADE"), index=True)
    week: Mapped[int]
    season: Mapped[bool]  # also every later week, and the league's prize

    def covers(self, week: int) -> bool:
        return week == self.week or (self.season and week > self.week)
