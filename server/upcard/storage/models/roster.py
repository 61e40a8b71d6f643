"""Teams and their players."""

from typing import TypedDict

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column, relationship

from upcard.storage.tables import Numbered, belongs_to

from .league import League


class Substitute(TypedDict):
    week: int
    name: str


class Predecessor(TypedDict):
    name: str
    contact: str
    signed_up_as: str
    last_week: int


class Team(Numbered):
    __tablename__ = "teams"

    league_id: Mapped[int] = belongs_to("leagues", index=True)
    name: Mapped[str]
    withdrawn_week: Mapped[int | None]  # from this week on it is not drawn; what it played stands
    was_withdrawn_week: Mapped[int | None]  # before it was brought back, so that this can be undone
    gives_up_prizes: Mapped[bool | None]  # once it has withdrawn. None until the organizer has been asked

    league: Mapped[League] = relationship(back_populates="teams")
    players: Mapped[list["Seat"]] = relationship(order_by="Seat.id", cascade="all", passive_deletes=True)

    def plays_in(self, week: int) -> bool:
        return self.withdrawn_week is None or week < self.withdrawn_week

    def lineup(self, week: int) -> list[str]:
        """Who played for it that week."""
        return [player.name_in(week) for player in self.players]


class Seat(Numbered):
    """A seat in a team, which keeps its id whoever fills it. With no team, a single who waits for one."""

    __tablename__ = "players"

    league_id: Mapped[int] = belongs_to("leagues", index=True)
    team_id: Mapped[int | None] = belongs_to("teams", index=True)
    name: Mapped[str]
    contact: Mapped[str] = mapped_column(default="")  # for organizers' eyes only
    signed_up_as: Mapped[str] = mapped_column(default="")  # once respelled: the sign-up list still says this
    substitutes: Mapped[list[Substitute]] = mapped_column(JSON, default=list)
    predecessors: Mapped[list[Predecessor]] = mapped_column(JSON, default=list)  # earliest first

    def holder_in(self, week: int) -> str:
        """Whose seat it was that week, whoever has replaced them since."""
        return next((each["name"] for each in self.predecessors if week <= each["last_week"]), self.name)

    def name_in(self, week: int) -> str:
        """Who sat in it that week: its holder, or a substitute."""
        return next((each["name"] for each in self.substitutes if each["week"] == week), self.holder_in(week))
