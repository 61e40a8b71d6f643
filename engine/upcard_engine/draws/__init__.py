"""The ways to seat a round. Each is a function of the room and a random generator."""

from collections.abc import Callable
from random import Random

from upcard_engine.draw import Draw
from upcard_engine.errors import NotNow
from upcard_engine.rules import SeatingRule

from .at_random import at_random
from .movement import movement
from .no_repeats import no_repeats
from .room import Room

WAYS: dict[SeatingRule, Callable[[Room, Random], Draw]] = {
    "cards": at_random,
    "no_repeats": no_repeats,
    "winners_move": movement,
    "losers_move": movement,
}
MOVEMENTS = {rule for rule, way in WAYS.items() if way is movement}

__all__ = ["MOVEMENTS", "Room", "draw_round"]


def draw_round(room: Room, rng: Random) -> Draw:
    """Seat everyone who has no seat yet, in the way that the rules ask for."""
    if len(room.present) < room.rules.table_size:
        fewest = "four players" if room.rules.rotating else "two teams"
        raise NotNow(f"A draw needs at least {fewest}. Check them in first.")
    return WAYS[room.rules.seating](room, rng)
