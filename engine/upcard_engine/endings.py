"""How a game ends: at the target or after so many hands, on the clock, and what a tie then means."""

from dataclasses import replace
from typing import Literal

from .rules import Rules
from .score import Score

Ending = Literal["target", "hands", "time", "tiebreak"]


def full_length(score: Score, hands: int | None, rules: Rules) -> Ending | None:
    """What ends a game that has been played out, apart from the clock. `hands` is None if it is not known."""
    if rules.hands_per_game is None:
        return "target" if max(score) >= rules.target and score.leader else None
    return "hands" if hands is not None and hands >= rules.hands_per_game else None


def can_end_at(score: Score, rules: Rules) -> bool:
    """Otherwise the game waits for its tie-break hand."""
    return score.leader is not None or rules.ties == "stand"


def ends_when_confirmed(hands: int | None, rules: Rules, room_clock: bool) -> Ending | None:
    """What the table's word alone ends, before any deadline."""
    if rules.hands_per_game is None:
        return None if room_clock else "time"  # time was called aloud
    return "hands" if hands is None else None


def game_rules(rules: Rules, playoff: bool) -> Rules:
    """The rules that a week's games are judged by. A playoff game must have a winner, so it plays on."""
    return replace(rules, ties="play_on") if playoff and rules.ties != "play_on" else rules
