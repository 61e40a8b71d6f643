"""A league's house rules."""

from dataclasses import asdict, dataclass
from typing import Literal

# The least that each number may be. Those that are not here may be 0.
LEAST = {"target": 1, "game_minutes": 1, "games_per_night": 1, "regular_weeks": 1}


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

    def faults(self) -> dict[str, str]:
        """Why no league can play by these rules, as a sentence for each rule at fault. Empty if it can."""
        faults = {
            name: f"{name} must be at least {LEAST.get(name, 0)}."
            for name, value in asdict(self).items()
            if isinstance(value, int) and value < LEAST.get(name, 0)
        }
        if self.league_prize_goes_to == "playoffs" and not self.playoffs:
            message = "The league's prize cannot go to the playoff champion without playoffs."
            faults["league_prize_goes_to"] = message
        return faults
