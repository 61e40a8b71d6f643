"""Who changed what, and when."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.database import NEVER_REUSE_IDS, Base


class Activity(Base):
    __tablename__ = "activity"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id", ondelete="SET NULL"), index=True)
    at: Mapped[datetime]
    who: Mapped[str]
    what: Mapped[str]
