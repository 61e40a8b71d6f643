"""Teams play a round robin over the season. Rotating partners have a new one each game of a night."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from upcard_engine.draw import Draw
from upcard_engine.score import TeamId
from upcard_engine.seating import Pair

from .room import Room
from .round_robin import Meetings, next_pairs
from .search import cheapest

# A partner twice is worse than any opponents; an opponent a third time, than many a second.
REPEATED_PARTNER = 10_000
REPEATED_OPPONENT_POWER = 4


def no_repeats(room: Room, rng: Random) -> Draw:
    return _new_partners(room, rng) if room.rules.rotating else _new_opponents(room, rng)


def _new_opponents(room: Room, rng: Random) -> Draw:
    rounds = [*room.other_nights, *room.tonight]
    met = _meetings(pair for round_ in rounds for pair in round_.pairs)
    season_byes = Counter(team for round_ in rounds for team in round_.byes)
    turns = {team: (*turn, season_byes[team]) for team, turn in room.bye_turns().items()}
    playing, byes = room.line_up(rng, turns)
    if pairs := next_pairs(
        room.present, met, season_byes, room.around.pairs, [*room.around.byes, *byes], rng
    ):
        return Draw(room.seating([team for pair in pairs for team in pair], byes))

    fewest = min(met[a, b] for a in room.present for b in room.present if a != b)

    def cost(table: Sequence[TeamId]) -> int:
        return (met[table[0], table[1]] - fewest) ** 2

    return Draw(room.seating(*cheapest(playing, 2, cost, rng, byes, turns)))


def _new_partners(room: Room, rng: Random) -> Draw:
    tables = [sides for round_ in room.tonight for sides in round_.tables]
    partnered = _meetings((side[0], side[1]) for sides in tables for side in sides)
    opposed = _meetings(pair for sides in tables for pair in product(sides.a, sides.b))

    def cost(table: Sequence[TeamId]) -> int:
        a, b, c, d = table
        opponents = (opposed[a, c], opposed[a, d], opposed[b, c], opposed[b, d])
        repeats: int = sum(times**REPEATED_OPPONENT_POWER for times in opponents)
        return repeats + REPEATED_PARTNER * (partnered[a, b] ** 2 + partnered[c, d] ** 2)

    turns = room.bye_turns()
    playing, byes = room.line_up(rng, turns)
    # New partners can always be found for half as many games as there are players. Past that it takes a plan.
    if room.rules.games_per_night > len(room.present) / 2:
        kept = [(side[0], side[1]) for sides in room.around.tables for side in sides]
        if pairs := next_pairs(room.present, partnered, room.byes, kept, [*room.around.byes, *byes], rng):
            pairs, _ = cheapest(pairs, 2, lambda table: cost(table[0] + table[1]), rng)
            return Draw(room.seating([player for pair in pairs for player in pair], byes))
    return Draw(room.seating(*cheapest(playing, 4, cost, rng, byes, turns)))


def _meetings(pairs: Iterable[Pair]) -> Meetings:
    return Counter(each for a, b in pairs for each in ((a, b), (b, a)))
