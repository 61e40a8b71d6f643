from random import Random

import pytest

from upcard_engine import RuleError, play_out

SIZES = range(2, 34)


def played(size, pick):
    """Team n is seed n. `pick` names each game's winner."""
    winners = {}
    while not (bracket := play_out(range(1, size + 1), winners)).finished:
        for number, matches in enumerate(bracket.rounds, 1):
            for match in matches:
                if match.state == "game" and not match.decided:
                    winners[number, frozenset((match.a, match.b))] = pick(match.a, match.b)
    return bracket, winners


def test_eight_teams_are_seeded_the_standard_way():
    assert [(m.a, m.b) for m in play_out(range(1, 9), {}).rounds[0]] == [(1, 8), (4, 5), (2, 7), (3, 6)]


@pytest.mark.parametrize("size", SIZES)
def test_the_top_seeds_rest_and_the_others_meet_their_mirror(size):
    first = play_out(range(1, size + 1), {}).rounds[0]
    places = 2 * len(first)
    assert places // 2 < size <= places
    assert sorted(m.winner for m in first if m.state == "rest") == list(range(1, places - size + 1))
    assert {m.a + m.b for m in first if m.state == "game"} == {places + 1}


@pytest.mark.parametrize("size", SIZES)
def test_the_top_seed_always_meets_the_lowest_left_and_the_second_only_in_the_final(size):
    bracket, winners = played(size, min)
    assert (len(winners), bracket.champion) == (size - 1, 1)
    for matches in bracket.rounds[1:]:
        assert (matches[0].a, matches[0].b) == (1, 2 * len(matches))


@pytest.mark.parametrize("size", SIZES)
def test_no_run_of_forfeits_stalls_it_and_no_loser_plays_on(size):
    rng = Random(size)
    bracket, winners = played(size, lambda a, b: rng.choice([a, b, None]))
    out = set()
    for (_, teams), winner in sorted(winners.items(), key=lambda game: game[0][0]):
        assert out.isdisjoint(teams)
        out |= teams - {winner}
    assert set(range(1, size + 1)) - out == {bracket.champion} - {None}


def test_after_a_double_forfeit_the_next_opponent_has_a_walkover():
    bracket = play_out([1, 2, 3, 4], {(1, frozenset((1, 4))): None, (1, frozenset((2, 3))): 3})
    assert (bracket.rounds[1][0].state, bracket.champion) == ("walkover", 3)


def test_a_barred_champions_prize_passes_to_whoever_went_furthest():
    bracket, _ = played(4, max)
    assert [bracket.prize_winner(barred) for barred in ([], [4], [4, 3])] == [4, 3, 1]


def test_one_team_is_no_playoff():
    with pytest.raises(RuleError, match="at least two"):
        play_out([1], {})
