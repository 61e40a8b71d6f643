"""Prizes that have been handed over. What is still owed is derived from the results."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.database import NEVER_REUSE_IDS, Base

PrizeKind = Literal["team", "player", "league", "side"]


class Handover(Base):
    """It keeps the prize's own words, since a correction may take the prize away afterwards."""

    __tablename__ = "handovers"
    __table_args__ = (UniqueConstraint("league_id", "key"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"))
    key: Mapped[str]
    kind: Mapped[PrizeKind] = mapped_column(String)
    week: Mapped[int | None]  # None for the league's prize
    team_id: Mapped[int] = mapped_column(index=True)  # no foreign key: it outlives a team that is removed
    recipient: Mapped[str]
    text: Mapped[str]
    at: Mapped[datetime]
