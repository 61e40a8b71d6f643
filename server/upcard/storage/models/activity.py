"""Who changed what, and when."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.tables import Numbered, belongs_to


class Activity(Numbered):
    __tablename__ = "activity"

    league_id: Mapped[int] = belongs_to("leagues", index=True)
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id", ondelete="SET NULL"), index=True)
    at: Mapped[datetime]
    who: Mapped[str]
    what: Mapped[str]
