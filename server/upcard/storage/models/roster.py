"""Teams and their players."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from upcard.storage.database import NEVER_REUSE_IDS, Base

from .league import League


class Team(Base):
    __tablename__ = "teams"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    withdrawn_week: Mapped[int | None]  # from this week on it is not drawn; what it played stands

    league: Mapped[League] = relationship(back_populates="teams")
    players: Mapped[list["Player"]] = relationship(order_by="Player.id", cascade="all", passive_deletes=True)

    def plays_in(self, week: int) -> bool:
        return self.withdrawn_week is None or week < self.withdrawn_week


class Player(Base):
    __tablename__ = "players"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    team_id: Mapped[int | None] = mapped_column(ForeignKey("teams.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
