"""A league's house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

# The least that each number may be. Those that are not here may be 0.
LEAST = {
    "target": 1,
    "game_minutes": 1,
    "games_per_night": 1,
    "regular_weeks": 1,
    "hands_per_game": 1,
    "best_weeks": 1,
}
FIRST_SIDE_PLACE = 2  # first place has the weekly prize

Ties = Literal["play_on", "stand", "unscored_hand"]
SeatingRule = Literal["cards", "no_repeats", "winners_move", "losers_move"]
PrizeFor = Literal["place", "last", "most_loners", "high_game"]


@dataclass(frozen=True, slots=True)
class SidePrize:
    """A prize of each night, beside the winner's."""

    for_: PrizeFor
    prize: str
    place: int | None = None  # if it is for a place


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything on which leagues differ. The defaults are a brewery's weekly league."""

    # A hand
    stick_the_dealer: bool = True
    loner_euchred_points: int = 2
    shutout_euchre_points: int = 2
    lone_defender_points: int | None = None  # None: nobody may defend alone
    renege_points: int = 2
    renege_against_loner_points: int = 2

    # A game
    target: int = 10
    cap_points_at_target: bool = False
    game_minutes: int | None = 25  # None: untimed
    break_minutes: int = 5
    last_hand_seconds: int = 60

    # A night
    games_per_night: int = 4
    bye_points_for: int = 0
    bye_points_against: int = 0
    weekly_prize: str = "A six-pack"
    player_prize: str = "A pint"

    # A season
    regular_weeks: int = 5
    playoffs: bool = True
    league_prize_goes_to: Literal["season", "playoffs"] = "season"
    league_prize: str = "A $100 gift card, two special beers and two sets of wristbands"

    # Other kinds of night. These come last, so that the arguments above keep their places.
    hands_per_game: int | None = None  # None: to the target
    ties: Ties = "play_on"
    rank_by: Literal["wins", "points"] = "wins"
    bye_scores_average: bool = False
    best_weeks: int | None = None  # None: every night counts
    side_prizes: tuple[SidePrize, ...] = ()
    house_notes: str = ""
    seating: SeatingRule = "cards"
    partners: Literal["fixed", "rotating"] = "fixed"

    @property
    def points_cap(self) -> int | None:
        """The most that standings count for one side of a game."""
        return self.target if self.cap_points_at_target and self.hands_per_game is None else None

    @property
    def rotating(self) -> bool:
        """Whether partners rotate, so that an entrant is one player and not a team."""
        return self.partners == "rotating"

    @property
    def side_size(self) -> int:
        """How many entrants make up a side: one team, or two players."""
        return 2 if self.rotating else 1

    @property
    def table_size(self) -> int:
        """How many entrants make up a table: two teams, or four players."""
        return 2 * self.side_size

    @property
    def draws_cards(self) -> bool:
        """Whether the seats go by playing cards, with a joker for the bye."""
        return self.seating == "cards" and not self.rotating

    def implied(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """`changes`, with those that follow from them."""
        if changes.get("partners", self.partners) == "fixed":
            return dict(changes)
        return {"playoffs": False, **changes, "player_prize": ""}

    def faults(self) -> dict[str, str]:
        """Why no league can play by these rules, as a sentence for each rule at fault. Empty if it can."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        faults = {
            name: f"{name} must be at least {LEAST.get(name, 0)}."
            for name, value in values.items()
            if isinstance(value, int) and value < LEAST.get(name, 0)
        }
        if self.league_prize_goes_to == "playoffs" and not self.playoffs:
            message = "The league's prize cannot go to the playoff champion without playoffs."
            faults["league_prize_goes_to"] = message
        if self.rotating and self.playoffs:
            faults["playoffs"] = "A league with rotating partners has no playoffs."
        if self.ties == "stand" and self.seating in ("winners_move", "losers_move"):
            faults["ties"] = (
                "Ties cannot stand when the winners or losers move: a game must have one of each."
            )
        if any((prize.for_ == "place") != (prize.place is not None) for prize in self.side_prizes):
            faults["side_prizes"] = "A prize for a place says which, and no other prize has a place."
        return faults
