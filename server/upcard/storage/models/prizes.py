"""Prizes that have been handed over. What is still owed is derived from the results."""

from datetime import datetime
from typing import Literal

from sqlalchemy import String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.tables import NEVER_REUSE_IDS, Numbered, belongs_to

PrizeKind = Literal["team", "player", "league", "side"]


class Handover(Numbered):
    """It keeps the prize's own words, since a correction may take the prize away afterwards."""

    __tablename__ = "handovers"
    __table_args__ = (UniqueConstraint("league_id", "key"), NEVER_REUSE_IDS)

    league_id: Mapped[int] = belongs_to("leagues")
    key: Mapped[str]
    kind: Mapped[PrizeKind] = mapped_column(String)
    week: Mapped[int | None]  # None for the league's prize
    team_id: Mapped[int] = mapped_column(index=True)  # no foreign key: it outlives a team that is removed
    recipient: Mapped[str]
    text: Mapped[str]
    at: Mapped[datetime]
