"""The scorecards that phones have sent."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, Index, String, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.tables import NEVER_REUSE_IDS, Base, Numbered, belongs_to
from upcard_engine import Sides

# Why a scorecard counts nowhere.
Hold = Literal[
    "withdrawn",  # its table took it back
    "moved",  # another phone moved its game away
    "set_aside",  # it was kept for a playoff game that a correction took out of the bracket
    "put_aside",  # by the organizer, until it changes
]


class Scorecard(Numbered):
    """The latest version of a scorecard. It belongs to whichever game has its week, round and pair."""

    __tablename__ = "cards"
    __table_args__ = (
        UniqueConstraint("league_id", "key"),
        Index(None, "week_id", "round", "pair"),
        NEVER_REUSE_IDS,
    )

    league_id: Mapped[int] = belongs_to("leagues")
    key: Mapped[str]  # the random id that the phone made
    week_id: Mapped[int] = belongs_to("weeks")
    round: Mapped[int]
    team_a: Mapped[int] = belongs_to("teams", index=True)
    team_b: Mapped[int | None] = belongs_to("teams", index=True)
    partner_a: Mapped[int | None]  # with rotating partners, the second player of each side
    partner_b: Mapped[int | None]
    pair: Mapped[str]
    filed_at: Mapped[datetime]  # when it first named this game: the earlier one wins a clash
    version: Mapped[int]
    versions_held: Mapped[int]
    contents: Mapped[dict[str, Any]] = mapped_column(JSON)
    received_at: Mapped[datetime]
    hold: Mapped[Hold | None] = mapped_column(String)
    kept_by: Mapped[int | None]  # the team whose phone sends it, if that is known
    by_organizer: Mapped[bool] = mapped_column(default=False, server_default=false())

    @property
    def sides(self) -> Sides:
        return Sides.of(self.team_a, self.team_b, self.partner_a, self.partner_b)


class ScorecardVersion(Base):
    """Every version received, in whatever order: the game's history."""

    __tablename__ = "card_versions"

    card_id: Mapped[int] = belongs_to("cards", primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    contents: Mapped[dict[str, Any]] = mapped_column(JSON)
    received_at: Mapped[datetime]
    device: Mapped[str]
