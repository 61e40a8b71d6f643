"""A week, its rounds and their games."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, TypedDict

from sqlalchemy import JSON, ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from upcard.basics.refusals import Conflict, NotFound
from upcard.storage import columns
from upcard.storage.columns import JSON_OR_NULL, ClockJump, PastGame
from upcard.storage.scorecard_json import side_columns
from upcard.storage.tables import NEVER_REUSE_IDS, Numbered, belongs_to, owned
from upcard_engine import Result, RoomClock, Rules, Ruling, Score, Seating, Sides
from upcard_engine.bracket import rounds_needed
from upcard_engine.endings import game_rules

from .league import DrawnCards, League
from .scorecards import Scorecard

WeekStatus = Literal["open", "closed", "cancelled"]


class Move(TypedDict):
    """A scorecard's leaving one of a week's games for another."""

    round: int
    teams: dict[str, int | None]  # as the scorecard had them
    partners: dict[str, int] | None
    card: str  # its key
    seen: dict[str, int]  # what it had taken in there
    left: list[str]  # the game's other scorecards, which stopped counting
    stayed: list[str]  # those that seem to be of another game, and still count


class Week(Numbered):
    __tablename__ = "weeks"
    __table_args__ = (UniqueConstraint("league_id", "number"), NEVER_REUSE_IDS)

    league_id: Mapped[int] = belongs_to("leagues")
    number: Mapped[int]
    date: Mapped[dt.date]
    start_time: Mapped[dt.time | None]  # where it is not the league's usual one
    playoff: Mapped[bool] = mapped_column(default=False)
    rules: Mapped[Rules] = mapped_column(columns.RULES)  # those it is played under
    status: Mapped[WeekStatus] = mapped_column(String, default="open")
    begun: Mapped[bool] = mapped_column(default=False)  # by the organizer: a stray scorecard moves nobody on
    active_at: Mapped[dt.datetime | None]
    closed_at: Mapped[dt.datetime | None]
    checked_in: Mapped[list[int] | None] = mapped_column(JSON_OR_NULL)
    roll: Mapped[list[int] | None] = mapped_column(JSON_OR_NULL)  # those check-in has answered for
    autopilot_since: Mapped[dt.datetime | None]  # while Upcard runs the night
    card_draws: Mapped[list[DrawnCards]] = mapped_column(JSON, default=list)
    dismissed: Mapped[list[str]] = mapped_column(JSON, default=list)  # keys of notices
    moves: Mapped[list[Move]] = mapped_column(JSON, default=list, server_default="[]")
    clock_jumps: Mapped[list[ClockJump]] = mapped_column(columns.JUMPS, default=list, server_default="[]")

    league: Mapped[League] = relationship(back_populates="weeks")
    rounds: Mapped[list["Round"]] = owned(back_populates="week", order_by="Round.number")
    all_scorecards: Mapped[list["Scorecard"]] = relationship(
        order_by="(Scorecard.filed_at, Scorecard.id)", viewonly=True
    )

    @property
    def scorecards(self) -> list["Scorecard"]:
        """The scorecards that may count, earliest first."""
        return [scorecard for scorecard in self.all_scorecards if scorecard.hold is None]

    @property
    def game_rules(self) -> Rules:
        return game_rules(self.rules, self.playoff)

    @property
    def starts(self) -> dt.time | None:
        return self.league.start_time if self.start_time is None else self.start_time

    @property
    def members(self) -> list[int]:
        """The teams in the league this week."""
        return [team.id for team in self.league.teams if team.plays_in(self.number)]

    @property
    def attendance(self) -> list[int]:
        """The teams here now: everyone, until the organizer checks teams in."""
        here = self.checked_in
        return self.members if here is None else sorted(set(self.members).intersection(here))

    @property
    def round_count(self) -> int:
        seeds = self.league.seeds
        planned = rounds_needed(len(seeds)) if self.playoff and seeds else self.rules.games_per_night
        return max([planned, *(round_.number for round_ in self.rounds if round_.begun)])

    @property
    def name(self) -> str:
        """As people say it, in the middle of a sentence."""
        if self.league.is_single_night:
            return "the night"
        return "the playoff night" if self.playoff else f"week {self.number}"

    def round(self, number: int) -> "Round":
        """A round to change. Its row is made on first use."""
        if not 1 <= number <= self.round_count:
            raise NotFound(f"{self.name.capitalize()} has no game {number}.")
        round_ = self.round_to_read(number)
        if round_ not in self.rounds:
            self.rounds.append(round_)
        return round_

    def round_to_read(self, number: int) -> "Round":
        """A round to look at: a blank one, if it has no row yet."""
        found = (round_ for round_ in self.rounds if round_.number == number)
        return next(found, None) or Round.blank(number)

    @property
    def every_round(self) -> list["Round"]:
        return [self.round_to_read(number) for number in range(1, self.round_count + 1)]

    @property
    def why_not_open(self) -> str:
        return f"{self.name.capitalize()} is {'closed' if self.status == 'closed' else 'canceled'}."

    def check_open(self) -> None:
        if self.status != "open":
            remedy = "Reopen" if self.status == "closed" else "Restore"
            raise Conflict(f"{self.why_not_open} {remedy} it first.", code="week_closed")


class Round(Numbered):
    __tablename__ = "rounds"
    __table_args__ = (UniqueConstraint("week_id", "number"), NEVER_REUSE_IDS)

    week_id: Mapped[int] = belongs_to("weeks")
    number: Mapped[int]
    # Attendance as it stood when the round was drawn or got its first game.
    present: Mapped[list[int] | None] = mapped_column(JSON_OR_NULL)
    absent: Mapped[list[int]] = mapped_column(JSON)  # of those, who the organizer says did not play
    drawn: Mapped[bool]  # by the organizer, not by the tables' scorecards
    draw: Mapped[dict[str, Any] | None] = mapped_column(JSON_OR_NULL)  # the app's playing cards
    bye: Mapped[int | None] = mapped_column(ForeignKey("teams.id", ondelete="SET NULL"), index=True)
    bye_made_by_card: Mapped[bool]
    # After the first, each as [entrant, made by a scorecard]. Go by `byes` and `set_byes`.
    more_byes: Mapped[list[tuple[int, bool]]] = mapped_column(JSON, default=list, server_default="[]")
    movers: Mapped[list[int] | None] = mapped_column(JSON_OR_NULL)  # as the app's movement had them
    past_games: Mapped[list[PastGame]] = mapped_column(columns.PAST_GAMES, default=list, server_default="[]")
    clock: Mapped[RoomClock | None] = mapped_column(columns.CLOCK)
    starts_at: Mapped[dt.datetime | None]  # when the autopilot will start its clock

    week: Mapped[Week] = relationship(back_populates="rounds")
    all_games: Mapped[list["Game"]] = owned(back_populates="round", order_by="Game.table", lazy="selectin")

    @classmethod
    def blank(cls, number: int) -> "Round":
        return cls(number=number, absent=[], past_games=[], drawn=False, bye_made_by_card=False, more_byes=[])

    @property
    def games(self) -> list["Game"]:
        return [game for game in self.all_games if not game.set_aside]

    def game_of(self, pair: str) -> "Game | None":
        return next((game for game in self.games if game.pair == pair), None)

    def has_set_aside(self, pair: str) -> bool:
        return any(game.set_aside and game.pair == pair for game in self.all_games)

    @property
    def begun(self) -> bool:
        return bool(self.games) or self.bye is not None

    @property
    def seating(self) -> Seating:
        rotating = self.week is not None and self.week.rules.rotating  # a blank round is of no week
        return Seating(tables=(game.sides for game in self.games), byes=self.byes, several_byes=rotating)

    @property
    def byes(self) -> list[int]:
        return [team for team, _ in self._byes]

    @property
    def byes_by_scorecard(self) -> set[int]:
        """Those that only a scorecard has claimed."""
        return {team for team, by_scorecard in self._byes if by_scorecard}

    def set_byes(self, byes: Iterable[int], by_scorecard: Collection[int]) -> None:
        marked = [(team, team in by_scorecard) for team in byes]
        self.bye, self.bye_made_by_card = marked[0] if marked else (None, False)
        self.more_byes = marked[1:]

    @property
    def _byes(self) -> list[tuple[int, bool]]:
        return [] if self.bye is None else [(self.bye, self.bye_made_by_card), *self.more_byes]


class Game(Numbered):
    __tablename__ = "games"
    __table_args__ = (UniqueConstraint("round_id", "pair"), NEVER_REUSE_IDS)

    round_id: Mapped[int] = belongs_to("rounds")
    table: Mapped[int]
    team_a: Mapped[int] = belongs_to("teams", index=True)
    team_b: Mapped[int] = belongs_to("teams", index=True)
    partner_a: Mapped[int | None]  # with rotating partners, the second player of each side
    partner_b: Mapped[int | None]
    pair: Mapped[str]  # see Sides.key: scorecards find their game by it
    made_by_card: Mapped[bool] = mapped_column(default=False)
    set_aside: Mapped[bool] = mapped_column(default=False)  # out of the draw, kept for its history
    extra_seconds: Mapped[float] = mapped_column(default=0.0)

    accepted: Mapped[Score | None] = mapped_column(columns.SCORE)  # by the organizer, at time
    ruling: Mapped[Ruling | None] = mapped_column(columns.RULING)
    fixed: Mapped[Result | None] = mapped_column(columns.RESULT)  # when the night closed
    reviewed: Mapped[dict[str, int]] = mapped_column(JSON, default=dict)  # scorecards at the ruling or close
    overturned: Mapped[Result | None] = mapped_column(columns.RESULT)  # before a second phone changed it
    loners: Mapped[dict[str, int] | None] = mapped_column(JSON_OR_NULL)  # at the ruling or close

    round: Mapped[Round] = relationship(back_populates="all_games")

    @classmethod
    def of(cls, sides: Sides) -> "Game":
        return cls(**side_columns(sides), pair=sides.key, reviewed={})

    def fix_loners(self, loners: Mapping[int, int]) -> None:
        self.loners = {str(by): count for by, count in loners.items() if count}

    @property
    def title(self) -> str:
        return f"{self.round.week.league.versus(self.sides)} (game {self.round.number}, table {self.table})"

    @property
    def sides(self) -> Sides:
        return Sides.of(self.team_a, self.team_b, self.partner_a, self.partner_b)
