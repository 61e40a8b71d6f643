from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.support.rule_book import RULES, record, won
from upcard_engine import CardDraw, Record, RoundResults, Rules, Standings, night_records, season_records
from upcard_engine.card_draws import deal_cards
from upcard_engine.reasons import reason

LEVEL = dict.fromkeys("ABC", record(3, 36, 25)) | {"D": record(1, 20, 30)}


def drew(level="ABC", **cards):
    return CardDraw(frozenset(level), cards)


def why(standings):
    names = {team: team for team in standings.records}
    return standings.winner.team, reason(standings.winner, standings.records, names)


def ranks(standings):
    return " ".join(f"{place.team}{place.rank}" for place in standings.places)


def test_wins_come_first():
    standings = Standings({"A": record(3, 39, 0), "B": record(4, 20, 19)})
    assert why(standings) == ("B", "Most wins: 4, to 3 for A.")


def test_then_points_scored():
    standings = Standings({"A": record(3, 35, 0), "B": record(3, 36, 35)})
    assert why(standings) == ("B", "Tied with A on 3 wins; won on points, 36 to 35.")


def test_then_plus_minus():
    standings = Standings({"A": record(3, 36, 25), "B": record(3, 36, 23)})
    assert why(standings) == ("B", "Tied with A on 3 wins and 36 points; won on plus/minus, +13 to +11.")


def test_teams_still_level_share_a_rank_and_nobody_has_won():
    standings = Standings(LEVEL)
    assert (ranks(standings), standings.winner, standings.level_for_prize) == (
        "A1 B1 C1 D4",
        None,
        set("ABC"),
    )


def test_those_level_on_a_card_draw_again_among_themselves():
    first = drew(A="10", B="A", C="A")
    assert Standings(LEVEL, [first]).level_for_prize == set("BC")
    standings = Standings(LEVEL, [first, drew(B="9", C="J")])
    assert ranks(standings) == "C1 B2 A3 D4"
    assert why(standings) == (
        "C",
        "Tied with B on 3 wins, 36 points and +11; won on high card, jack to 9.",
    )


def test_a_correction_that_changes_who_is_level_voids_the_draw():
    corrected = LEVEL | {"C": record(2, 30, 30)}
    assert Standings(corrected, [drew(A="A", B="K", C="Q")]).level_for_prize == set("AB")


def test_the_prize_passes_down_from_a_team_that_is_barred():
    standings = Standings(LEVEL, [drew(A="A", B="Q", C="K")], barred={"A"})
    assert (ranks(standings), standings.winner.team) == ("A1 C2 B3 D4", "C")


def test_only_ties_that_reach_the_seeds_need_cards():
    standings = Standings({"T": record(4, 40, 0)} | LEVEL)
    assert standings.level_for_seeds("TABCD", size=2) == [set("ABC")]
    assert standings.level_for_seeds("TABCD", size=1) == []
    assert standings.level_for_seeds("TAD") == []


NIGHT = [
    RoundResults({("A", "B"): won(12, 3)}, bye="C"),
    RoundResults({("A", "C"): None}),
    RoundResults({}),
]


def test_only_final_games_count_and_a_bye_is_a_win():
    assert night_records("ABCD", NIGHT, RULES) == {
        "A": Record(1, 0, 0, 12, 3),
        "B": Record(0, 1, 0, 3, 12),
        "C": Record(1, 0, 1, 0, 0),
        "D": Record(),
    }


def test_closing_makes_a_loss_of_each_played_round_that_a_team_missed():
    records = night_records("ABCD", NIGHT, RULES, closed=True)
    assert (records["B"].losses, records["D"]) == (2, Record(losses=2, missed=2))


def test_a_league_may_cap_points_and_give_points_for_a_bye():
    records = night_records(
        "ABC", NIGHT, Rules(cap_points_at_target=True, bye_points_for=7, bye_points_against=2)
    )
    assert [(each.points_for, each.points_against) for each in records.values()] == [(10, 3), (3, 10), (7, 2)]


def test_the_season_counts_game_wins_not_weeks_won():
    weeks = [{"A": record(3, 30, 0), "B": record(2, 30, 0)}] * 2 + [
        {"A": record(0, 9, 0), "B": record(4, 40, 0)}
    ]
    assert Standings(season_records("AB", weeks)).winner.team == "B"


records = st.lists(
    st.builds(record, st.integers(1, 2), st.integers(0, 1), st.just(0)), min_size=2, max_size=9
)


@given(records, st.data())
def test_the_order_of_listing_never_decides_a_rank(each, data):
    listed = list(enumerate(each))
    one, other = Standings(dict(listed)), Standings(dict(data.draw(st.permutations(listed))))
    assert sorted(ranks(one).split()) == sorted(ranks(other).split())
    assert (one.winner and one.winner.team) == (other.winner and other.winner.team)


@given(records, st.integers())
def test_drawing_cards_parts_everyone_and_overturns_no_result(each, seed):
    by_team, draws, rng = dict(enumerate(each)), [], Random(seed)
    while level := (standings := Standings(by_team, tuple(draws))).level_for_seeds(by_team):
        draws += [CardDraw(standings.level_with(min(group)), deal_cards(group, rng)) for group in level]
    figures = [(by_team[place.team].wins, by_team[place.team].points_for) for place in standings.places]
    assert [place.rank for place in standings.places] == list(range(1, len(each) + 1))
    assert figures == sorted(figures, reverse=True)
