"""The shape of what the organizer is told. Everyone can read it, so it holds nothing private."""

from dataclasses import dataclass, field
from typing import Any, Literal

# What a choice does, to the game, round or week that its notice is about.
Action = Literal[
    "rule",
    "lift_ruling",
    "accept_score",
    "pick_scorecard",
    "seat_scorecard",
    "use_scorecard",
    "put_aside",
    "check_in",
    "change_seating",
    "draw",
    "run_clock",
    "repair_clocks",
    "draw_high_card",
    "dismiss",
    "reopen",
    "decide_prizes",
    "change_settings",
]


@dataclass(frozen=True)
class Choice:
    """One way to settle a notice."""

    label: str
    action: Action
    arguments: dict[str, Any] = field(default_factory=dict)
    previews: bool = False  # it can change a result, so the organizer should see what first
    scorecard: str | None = None  # the key of the one to seat or use
    game: int | None = None  # if not the notice's own


@dataclass(frozen=True)
class Notice:
    key: str  # its kind, then whatever makes it new: a dismissed key stays dismissed
    message: str
    round: int | None = None
    game: int | None = None
    teams: tuple[int, ...] = ()
    blocks_close: bool = False
    choices: tuple[Choice, ...] = ()

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


REOPENING = Choice("Reopen the night", "reopen")


def dismissal(key: str, label: str) -> Choice:
    return Choice(label, "dismiss", {"key": key})
