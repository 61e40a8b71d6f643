"""Ranking by points, ties, average byes, best weeks and side prizes."""

import pytest

from tests.support.rule_book import won
from upcard_engine import (
    CardDraw,
    Record,
    Result,
    RoundResults,
    Rules,
    Score,
    SidePrize,
    Sides,
    Standings,
    night_records,
)
from upcard_engine.ranking import nights_dropped
from upcard_engine.reasons import reason
from upcard_engine.side_prizes import side_prize_winners


def why(standings):
    names = {team: team for team in standings.records}
    return standings.winner.team, reason(
        standings.winner, standings.records, names, rank_by=standings.rank_by
    )


@pytest.mark.parametrize(
    ("b", "sentence"),
    [
        (Record(1, 2, 0, 27, 30), "Most points: 27, to 21 for A."),
        (Record(2, 0, 0, 21, 30, ties=1), "Tied with A on 21 points; won on wins, 2½ to 2."),
        (
            Record(1, 0, 0, 21, 19, ties=2),
            "Tied with A on 21 points and 2 wins; won on plus/minus, +2 to +1.",
        ),
    ],
)
def test_by_points_then_wins_with_a_tie_as_half_then_plus_minus(b, sentence):
    assert why(Standings({"A": Record(2, 1, 0, 21, 20), "B": b}, rank_by="points")) == ("B", sentence)


def test_each_player_gets_the_sides_whole_result_and_a_double_forfeit_is_no_tie():
    games = {
        Sides(("A", "B"), ("C", "D")): Result(Score(4, 4), None, "hands"),
        Sides(("E", "F"), ("G", "H")): Result(Score(4, 4), None, "forfeit"),
    }
    records = night_records("", [RoundResults(games, byes="IJ", loners={"A": 1})], Rules(bye_points_for=8))
    assert (records["A"], records["D"]) == (
        Record(0, 0, 0, 4, 4, ties=1, loners=1),
        Record(0, 0, 0, 4, 4, ties=1),
    )
    assert (records["E"], records["I"], records["J"]) == (Record(0, 1, 0, 4, 4), *[Record(1, 0, 1, 8)] * 2)


def test_the_partner_of_a_player_who_left_scores_a_bye():
    game = {Sides(("A", "B"), ("C", "D")): Result(Score(3, 1), "b", "forfeit", excused="B")}
    records = night_records("", [RoundResults(game)], Rules(bye_points_for=8))
    assert (records["A"], records["B"]) == (Record(0, 1, 0, 3, 1), Record(1, 0, 1, 8, 0))


def test_a_bye_scores_the_average_of_final_unforfeited_games_rounded_half_up():
    rounds = [
        RoundResults({("A", "B"): won(10, 4)}, "C"),
        RoundResults({("B", "A"): won(11, 3)}),
        RoundResults({("A", "C"): Result(Score(0, 9), "a", "forfeit")}),
        RoundResults({("A", "C"): None}),
        RoundResults({}, "A"),
    ]
    records = night_records("", rounds, Rules(bye_scores_average=True, bye_points_for=5))
    assert (records["A"].points_for, records["A"].points_against) == (13 + 7, 15 + 9 + 8)
    assert records["C"].points_for == 5 + 9


def test_only_the_best_nights_count_and_one_not_yet_played_takes_no_place():
    nights = {1: Record(3, 1, 0, 20), 2: Record(0, 4, missed=4), 3: Record(1, 3, 0, 30), 4: Record()}
    assert (nights_dropped(nights, 1, "wins"), nights_dropped(nights, 1, "points")) == ([2, 3], [1, 2])
    assert nights_dropped(nights, 3, "wins") == nights_dropped(nights, None, "wins") == []


NIGHT = {
    "A": Record(4, 0, 0, 40, loners=2, high_game=12),
    "B": Record(3, 1, 0, 35, loners=2, high_game=13),
    "C": Record(3, 1, 0, 35, loners=1),
    "D": Record(1, 3, 0, 20),
    "E": Record(0, 4, 0, 3, missed=1),
}


def winners(standings):
    """Of second to fourth place, last place, most loners and high game."""
    prizes = [SidePrize("place", "", place) for place in (2, 3, 4)]
    prizes += [SidePrize(feat, "") for feat in ("last", "most_loners", "high_game")]
    return ["".join(side_prize_winners(prize, standings)) for prize in prizes]


def test_those_who_tie_share_a_side_prize_and_use_up_the_next_place():
    assert winners(Standings(NIGHT)) == ["BC", "", "D", "D", "AB", "B"]


def test_side_prizes_pass_down_over_the_disqualified():
    assert winners(Standings(NIGHT, barred="B")) == ["C", "D", "E", "D", "A", "A"]


def test_places_follow_the_high_card_for_first():
    draw = CardDraw(frozenset("BC"), {"B": "9", "C": "K"})
    assert winners(Standings(NIGHT, [draw], barred="A"))[:2] == ["B", "D"]


def test_with_no_loners_nobody_has_the_most():
    assert winners(Standings({"A": Record(1), "B": Record(0, 1)}))[4] == ""
