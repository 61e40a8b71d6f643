"""Planning the rest of a round robin. Pairing a round at a time can leave pairs that fit in no round."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random

from upcard_engine.score import TeamId
from upcard_engine.seating import Pair

Meetings = Counter[Pair]  # each pair both ways round

THE_BYE = -1  # planned for as one more team
MOST_PAIRS_PLANNED = 600  # with more still to meet, any round leaves a way to finish
ATTEMPTS = 20
MOST_STEPS = 10_000  # in an attempt
STEPS_FOR_A_PAIR = 200


def next_pairs(
    present: Collection[TeamId],
    met: Meetings,
    byes_had: Counter[TeamId],
    kept: Sequence[Pair],
    byes: Sequence[TeamId],
    rng: Random,
) -> list[Pair] | None:
    """The pairs that join `kept` and `byes` in the next round of a perfect round robin, if one is found."""
    teams = sorted(present)
    fewest_meetings = min(met[pair] for pair in combinations(teams, 2))
    owed = [pair for pair in combinations(teams, 2) if met[pair] == fewest_meetings]
    if byes:
        fewest_byes = min(byes_had[team] for team in teams)
        owed += [(THE_BYE, team) for team in teams if byes_had[team] == fewest_byes]
    settled = [(min(pair), max(pair)) for pair in kept] + [(THE_BYE, team) for team in byes]
    games_left = Counter(team for pair in owed for team in pair)
    is_even = len(games_left) == len(teams) + len(byes) and len(set(games_left.values())) == 1
    if not is_even or len(owed) > MOST_PAIRS_PLANNED or not set(settled) <= set(owed):
        return None
    for _ in range(ATTEMPTS):
        if rounds := _plan(
            [pair for pair in owed if pair not in settled], settled, games_left[teams[0]], rng
        ):
            pairs = [(a, b) for a, b in rounds[0].items() if a < b and (a, b) not in settled]
            return rng.sample(pairs, len(pairs))
    return None


def _plan(
    owed: list[Pair], settled: Sequence[Pair], count: int, rng: Random
) -> list[dict[TeamId, TeamId]] | None:
    """Each round's opponents. A pair that fits in no round pushes another out, until all have a place."""
    rounds: list[dict[TeamId, TeamId]] = [{} for _ in range(count)]
    rounds[0] = dict(settled) | {b: a for a, b in settled}
    fixed = set(rounds[0])
    for _ in range(min(MOST_STEPS, STEPS_FOR_A_PAIR * len(owed)) + 1):
        if not owed:
            return rounds
        a, b = rng.sample(owed.pop(rng.randrange(len(owed))), 2)
        free = [each for each in rounds if a not in each and not (each is rounds[0] and b in fixed)]
        if not free:
            owed.append((a, b))
            continue
        round_ = rng.choice([each for each in free if b not in each] or free)
        if b in round_:
            owed.append((b, round_[b]))
            del round_[round_[b]]
        round_[a], round_[b] = b, a
    return None
