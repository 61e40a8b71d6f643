"""Seeded seasons in other formats, with every table checked against a ledger that knows no engine."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

WEEKS, ROUNDS, BYE_POINTS = 3, 3, 6
FIGURES = ("wins", "losses", "ties", "points_for", "points_against", "loners")
MISSED = (0, 1, 0, 0, 0, 0)
FORMATS = [
    {"partners": "rotating", "seating": "no_repeats", "ties": "stand", "rank_by": "points", "best_weeks": 2},
    {"partners": "rotating", "seating": "losers_move", "ties": "unscored_hand", "bye_scores_average": True},
    {"seating": "winners_move", "ties": "unscored_hand", "rank_by": "points", "bye_scores_average": True},
    {"seating": "no_repeats", "ties": "stand", "best_weeks": 1},
]


def added(records):
    return tuple(map(sum, zip(*records, strict=True)))


def merit(record, rules):
    wins, _, ties, points, against, _ = record
    figures = (wins + ties / 2, points)
    return (*(figures[::-1] if rules.get("rank_by") == "points" else figures), points - against)


def night_of(rounds, rules):
    """One entrant's night, from a record, "bye" or None for each round."""
    games = [each for each in rounds if isinstance(each, tuple)]
    points = (BYE_POINTS, 0)
    if games and rules.get("bye_scores_average"):
        points = [int(Fraction(total, len(games)) + Fraction(1, 2)) for total in added(games)[3:5]]
    return added((1, 0, 0, *points, 0) if each == "bye" else each or MISSED for each in rounds)


def check(rows, records, rules):
    assert {row["team"]: tuple(row[figure] for figure in FIGURES) for row in rows} == records
    merits = [merit(records[row["team"]], rules) for row in rows]
    assert merits == sorted(merits, reverse=True)


def rule_at_random(league, game, rules, rng):
    """Gives each player's record of the game."""
    sides = {
        side: [game["teams"][side], *([game["partners"][side]] if game["partners"] else [])] for side in "ab"
    }
    score = {"a": rng.randint(4, 6), "b": rng.randint(4, 6)}
    alone = rng.choice(sides["a"] + sides["b"])
    ruling = {"score": score, "loners": {alone: 1}}
    winner = None if score["a"] == score["b"] else max(score, key=score.get)
    if winner is None and rules["ties"] == "unscored_hand":
        winner = ruling["winner"] = rng.choice("ab")
    league.rule(game, **ruling)
    return {
        player: (winner == side, winner == other, winner is None, score[side], score[other], player == alone)
        for side, other in ("ab", "ba")
        for player in sides[side]
    }


@pytest.mark.parametrize("seed", range(len(FORMATS)))
def test_every_table_matches_the_ledger(new_league, owner, seed):
    rng, rules = Random(seed), FORMATS[seed]
    names = "ABCDEFGHIJK" if "partners" in rules else "ABCDEFG"
    league = new_league(
        {name: [name] if "partners" in rules else None for name in names},
        regular_weeks=WEEKS,
        games_per_night=ROUNDS,
        hands_per_game=6,
        bye_points_for=BYE_POINTS,
        side_prizes=[{"for": "most_loners", "prize": "A hat"}],
        **rules,
    )
    nights = defaultdict(list)
    for week in range(1, WEEKS + 1):
        night, rounds = league.night(week), []
        for number in range(1, ROUNDS + 1):
            night.check_in(rng.sample(names, len(names) - rng.randint(0, 2)))
            drawn = night.draw(number)
            rounds.append(dict.fromkeys(drawn["byes"], "bye"))
            for game in drawn["games"]:
                rounds[-1] |= rule_at_random(league, game, rules, rng)
        if night.read()["level"]:
            owner.post(f"{night.path}/card-draws")
        closed = night.close()
        records = {team: night_of([each.get(team) for each in rounds], rules) for team in league.ids.values()}
        check(closed["standings"], records, rules)
        most = max(record[-1] for record in records.values())
        assert closed["side_prizes"][0]["teams"] == [team for team in records if records[team][-1] == most]

        for team, record in records.items():
            nights[team] = sorted([*nights[team], record], key=lambda each: merit(each, rules), reverse=True)
        best = {team: added(played[: rules.get("best_weeks")]) for team, played in nights.items()}
        check(league.standings()["standings"], best, rules)
