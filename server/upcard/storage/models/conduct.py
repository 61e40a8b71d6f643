"""Complaints against teams, and what the organizer does about them."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.database import NEVER_REUSE_IDS, Base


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
