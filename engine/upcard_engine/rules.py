"""A league's house rules."""

from dataclasses import dataclass
from typing import Literal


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
