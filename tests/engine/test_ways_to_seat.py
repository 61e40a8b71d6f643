from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from upcard_engine import NotNow, Rules, Seating, Sides
from upcard_engine.draws import Room, draw_round

ROUND_ROBIN = Rules(seating="no_repeats")
WAYS = ["cards", "no_repeats", "winners_move", "losers_move"]


def rotating(games=4, seating="no_repeats"):
    return Rules(partners="rotating", playoffs=False, seating=seating, games_per_night=games)


def season(rules, attendance, seed=0, by_hand=()):
    """A round for each entry of `attendance`, after those drawn `by_hand`. Side a wins every game."""
    rng, rounds, last = Random(seed), list(by_hand), {}
    for present in attendance:
        tonight = len(rounds) - len(rounds) % rules.games_per_night
        room = Room(rules, present, rounds[tonight:], rounds[:tonight], last, Seating(several_byes=True))
        drawn = draw_round(room, rng)
        assert drawn.seating.seated == set(present)
        rounds.append(drawn.seating)
        last = {drawn.numbers.get(sides.key, 0): (sides, "a") for sides in drawn.seating.tables}
    return rounds


def everyone(count, rounds):
    return [range(1, count + 1)] * rounds


def partners(rounds):
    return Counter(frozenset(side) for round_ in rounds for sides in round_.tables for side in sides)


def opponents(rounds):
    return Counter(
        frozenset(pair) for round_ in rounds for sides in round_.tables for pair in product(*sides)
    )


def byes(rounds):
    return Counter(team for round_ in rounds for team in round_.byes)


@pytest.mark.parametrize("teams", [*range(4, 15), 21, 32])
def test_the_same_teams_play_a_perfect_round_robin(teams):
    rounds = season(ROUND_ROBIN, everyone(teams, teams - 1 + teams % 2), seed=teams)
    assert opponents(rounds) == Counter(map(frozenset, combinations(range(1, teams + 1), 2)))
    assert list(byes(rounds).values()) == [1] * teams * (teams % 2)


@pytest.mark.parametrize("seed", range(5))
def test_and_then_another_with_no_second_bye_in_a_night(seed):
    rounds = season(ROUND_ROBIN, everyone(5, 15), seed)
    assert [set(opponents(rounds[:end]).values()) for end in (5, 10, 15)] == [{1}, {2}, {3}]
    assert all(max(byes(rounds[start : start + 4]).values()) == 1 for start in range(0, 15, 4))


@pytest.mark.parametrize("seed", range(20))
def test_six_teams_are_not_left_with_two_triangles_after_draws_by_hand(seed):
    by_hand = [Seating([(1, 4), (2, 5), (3, 6)]), Seating([(1, 5), (2, 6), (3, 4)])]
    assert set(opponents(season(ROUND_ROBIN, everyone(6, 3), seed, by_hand)).values()) == {1}


def test_the_plan_goes_around_a_table_that_has_begun():
    rounds = []
    for seed in range(7):
        planned = draw_round(Room(ROUND_ROBIN, range(1, 9), other_nights=rounds), Random(seed)).seating
        room = Room(ROUND_ROBIN, range(1, 9), other_nights=rounds, around=Seating(tables=planned.tables[:1]))
        rounds.append(draw_round(room, Random(-seed - 1)).seating)
        assert rounds[-1].tables[0] == planned.tables[0]
    assert set(opponents(rounds).values()) == {1}


def test_with_teams_coming_and_going_there_is_no_rematch_that_can_be_avoided():
    rng = Random(1)
    rounds = season(ROUND_ROBIN, [rng.sample(range(1, 17), rng.randint(11, 16)) for _ in range(8)])
    assert set(opponents(rounds).values()) == {1}


@pytest.mark.parametrize(("players", "games"), [(4, 3), (5, 5), (8, 7), (9, 9), (12, 11), (16, 15)])
def test_nobody_has_a_partner_twice_until_they_have_had_them_all(players, games):
    assert set(partners(season(rotating(games), everyone(players, games))).values()) == {1}


@pytest.mark.parametrize("players", [12, 13, 14, 16])
def test_nobody_faces_an_opponent_three_times_in_half_as_many_games_as_players(players):
    rounds = season(rotating(players // 2), everyone(players, players // 2), seed=players)
    assert (max(partners(rounds).values()), max(opponents(rounds).values())) == (1, 2)


@pytest.mark.parametrize("seating", WAYS)
def test_byes_go_round_evenly_and_a_late_arrival_plays_first(seating):
    rounds = season(rotating(8, seating), [*everyone(6, 3), *everyone(7, 1)])
    assert byes(rounds[:3]) == dict.fromkeys(range(1, 7), 1)
    assert (len(rounds[3].byes), 7 in rounds[3].byes) == (3, False)


@pytest.mark.parametrize(("rules", "present"), [(rotating(), 3), (ROUND_ROBIN, 1)])
def test_a_draw_needs_a_full_table(rules, present):
    with pytest.raises(NotNow, match="at least"):
        season(rules, everyone(present, 1))


def moved(rules, last_round, present, seed=0):
    """Each table's number and its sides, after a movement."""
    tonight = [Seating(tables=[sides for sides, _ in last_round.values()])]
    room = Room(rules, present, tonight, last_round=last_round, around=Seating(several_byes=True))
    drawn = draw_round(room, Random(seed))
    return {drawn.numbers[sides.key]: sides for sides in drawn.seating.tables}


def at_each(tables):
    return {number: set(sides.members) for number, sides in tables.items()}


THREE_TABLES = {1: (Sides.of(1, 2), "a"), 2: (Sides.of(3, 4), "b"), 3: (Sides.of(5, 6), None)}


@pytest.mark.parametrize(
    ("seating", "tables"),
    [("winners_move", {1: {2, 6}, 2: {3, 1}, 3: {5, 4}}), ("losers_move", {1: {1, 6}, 2: {4, 2}, 3: {5, 3}})],
)
def test_one_side_moves_to_the_next_table_and_after_a_double_forfeit_side_b(seating, tables):
    assert at_each(moved(Rules(seating=seating), THREE_TABLES, range(1, 7))) == tables


def test_after_the_move_the_highest_table_is_dropped_and_fills_the_gaps():
    tables = at_each(moved(Rules(seating="losers_move"), THREE_TABLES, [1, 3, 4, 5]))
    assert tables in ({1: {1, 3}, 2: {4, 5}}, {1: {1, 5}, 2: {4, 3}})


def test_newcomers_get_a_new_highest_table():
    tables = at_each(moved(Rules(seating="losers_move"), THREE_TABLES, range(1, 9)))
    assert tables == {1: {1, 6}, 2: {4, 2}, 3: {5, 3}, 4: {7, 8}}


@pytest.mark.parametrize("seed", range(5))
def test_each_mover_partners_one_who_stayed(seed):
    last_round = {1: (Sides((1, 2), (3, 4)), "a"), 2: (Sides((5, 6), (7, 8)), "b")}
    tables = moved(rotating(seating="losers_move"), last_round, range(1, 9), seed)
    assert at_each(tables) == {1: {1, 2, 5, 6}, 2: {7, 8, 3, 4}}
    assert all(len({1, 2, 7, 8} & set(side)) == 1 for sides in tables.values() for side in sides)


def test_where_draws_by_hand_have_left_two_triangles_only_one_game_is_a_rematch():
    by_hand = [Seating(zip((1, 2, 3), others, strict=True)) for others in ((4, 5, 6), (5, 6, 4), (6, 4, 5))]
    assert Counter(opponents(season(ROUND_ROBIN, everyone(6, 1), by_hand=by_hand)).values()) == {1: 10, 2: 1}
