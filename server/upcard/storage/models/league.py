"""A league: one season of weeks and teams."""

from bisect import bisect_left
from collections.abc import Iterable
from datetime import date, datetime, time
from secrets import token_hex
from sys import maxsize
from typing import TYPE_CHECKING, TypedDict

from sqlalchemy import JSON, BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard.basics import limits
from upcard.basics.refusals import Invalid, NotFound
from upcard.storage.columns import JSON_OR_NULL, RULES
from upcard.storage.tables import Numbered, owned, with_id
from upcard_engine import Rules, Sides

if TYPE_CHECKING:
    from .access import Pass
    from .conduct import Complaint, Disqualification
    from .night import Week
    from .prizes import Handover
    from .roster import Team


class DrawnCard(TypedDict):
    team: int
    rank: str


class DrawnCards(TypedDict):
    """The record of one high-card draw between tied teams."""

    level: list[int]
    cards: list[DrawnCard]
    by_app: bool
    void: bool


class PlayoffField(TypedDict):
    teams: list[int] | None  # None: whoever is checked in
    size: int | None


class League(Numbered):
    __tablename__ = "leagues"

    slug: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    timezone: Mapped[str]
    first_night: Mapped[date]
    start_time: Mapped[time | None]  # of its nights, in its time zone
    rules: Mapped[Rules] = mapped_column(RULES)
    previous_id: Mapped[int | None] = mapped_column(ForeignKey("leagues.id", ondelete="SET NULL"), index=True)

    # Rises with every change, and when the next deadline passes. ETags and the live stream follow it.
    revision: Mapped[int] = mapped_column(BigInteger, default=0)
    next_deadline: Mapped[datetime | None]

    # Names that the organizer took off the roster or a sign-up list.
    removed: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")

    # Calendars tell its events from another install's by the id, and take a higher edition for news.
    calendar_id: Mapped[str] = mapped_column(default=lambda: token_hex(8), server_default="upcard")
    calendar_edition: Mapped[int] = mapped_column(default=0, server_default="0")

    card_draws: Mapped[list[DrawnCards]] = mapped_column(JSON, default=list)
    playoff_field: Mapped[PlayoffField | None] = mapped_column(JSON_OR_NULL)  # as last asked for
    seeds: Mapped[list[int]] = mapped_column(JSON, default=list)

    weeks: Mapped[list["Week"]] = owned(back_populates="league", order_by="Week.number")
    teams: Mapped[list["Team"]] = owned(back_populates="league", order_by="Team.id")
    disqualifications: Mapped[list["Disqualification"]] = owned()
    complaints: Mapped[list["Complaint"]] = owned(order_by="Complaint.id")
    handovers: Mapped[list["Handover"]] = owned(order_by="Handover.id")
    passes: Mapped[list["Pass"]] = owned(order_by="Pass.id")

    def week(self, number: int | None) -> "Week":
        """With no number, the current one."""
        if number is None:
            return self.current_week
        for week in self.weeks:
            if week.number == number:
                return week
        raise NotFound(f"{self.name} has no week {number}.")

    def team(self, team_id: int) -> "Team":
        """Found by bisection, since a night looks up every team. They are in id order, the unsaved last."""
        place = bisect_left(self.teams, team_id, key=lambda team: team.id or maxsize)
        return with_id(self.teams[place : place + 1], team_id, f"{self.name} has no such team.")

    def check_teams(self, team_ids: Iterable[int]) -> None:
        if strangers := set(team_ids) - {team.id for team in self.teams}:
            raise Invalid(f"{self.name} has no team with the id {min(strangers)}.", code="unknown_team")

    def check_size(self, rules: Rules, teams: int) -> None:
        """Refuse to grow past the limit on a whole season."""

        def seats(rules: Rules, teams: int) -> int:
            return rules.regular_weeks * rules.games_per_night * teams

        if seats(rules, teams) > max(limits.SEATS_IN_A_SEASON, seats(self.rules, len(self.teams))):
            message = f"Weeks times games a night times teams can be at most {limits.SEATS_IN_A_SEASON:,}."
            raise Invalid(message, code="season_too_large")

    @property
    def names(self) -> dict[int, str]:
        """Built at each use, so keep it outside a loop."""
        return {team.id: team.name for team in self.teams}

    def side_name(self, members: Iterable[int]) -> str:
        """A team's name, or "Ann & Bo"."""
        return " & ".join(self.team(member).name for member in members)

    def versus(self, sides: Sides) -> str:
        return " vs. ".join(self.side_name(side) for side in sides if side)

    @property
    def is_single_night(self) -> bool:
        """Whether it has no season to win, and so no league prize."""
        return len(self.weeks) == 1

    @property
    def playoff_week(self) -> "Week | None":
        return next((week for week in self.weeks if week.playoff), None)

    @property
    def current_week(self) -> "Week":
        """The open week that the organizer has begun, or else the next one to play."""
        open_weeks = [week for week in self.weeks if week.status == "open"]
        last_closed = max((week.number for week in self.weeks if week.status == "closed"), default=0)
        ahead = [week for week in open_weeks if week.number > last_closed]
        if begun := [week for week in ahead if week.begun]:
            return begun[-1]
        if ahead:
            return ahead[0]
        # The last night is over: what is left is a week that was skipped or reopened, if any.
        return open_weeks[0] if open_weeks else self.weeks[-1]
