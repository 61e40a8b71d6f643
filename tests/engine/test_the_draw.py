from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upcard_engine import NotNow, RuleError, Seating
from upcard_engine.draw import deck_for, draw, joker_keeper


def colour_and_rank(card):
    return card[-1] in "HD", card[:-1]


def test_the_deck_holds_half_as_many_pairs_as_teams_and_a_joker_for_an_odd_count():
    assert [deck_for(teams) for teams in (12, 13)] == [(6, False), (6, True)]


@pytest.mark.parametrize("count", [2, 7, 52, 53])
def test_matching_cards_play_each_other(count):
    drawn = draw(range(count), {}, Random(count))
    cards = dict(drawn.cards)
    assert len(set(cards.values())) == count
    assert all(colour_and_rank(cards[a]) == colour_and_rank(cards[b]) for a, b in drawn.seating.pairs)
    assert cards.get(drawn.seating.bye) == ("joker" if count % 2 else None)


def test_past_one_deck_the_draw_has_no_card_names():
    drawn = draw(range(54), {}, Random(1))
    assert ({card for _, card in drawn.cards}, len(drawn.seating.pairs)) == ({None}, 27)


@pytest.mark.parametrize(
    ("drew", "had_byes", "keeper"),
    [
        ("C", "", "C"),
        ("C", "C", "B"),
        ("C", "CB", "A"),
        ("C", "CBA", "E"),
        ("A", "A", "E"),
        ("C", "ABCDEC", "B"),
    ],
)
def test_a_second_joker_is_traded_back_through_the_order_of_drawing(drew, had_byes, keeper):
    assert joker_keeper("ABCDE", drew, Counter(had_byes)) == keeper


def test_the_team_that_trades_the_joker_plays_with_the_card_it_got():
    drawn = next(each for seed in range(99) if (each := draw(range(5), {0: 1}, Random(seed))).trade)
    cards, (drew, keeper) = dict(drawn.cards), drawn.trade
    (opponent,) = (a + b for a, b in drawn.seating.pairs if 0 in (a, b))
    assert (drew, cards[drew], drawn.seating.bye) == (0, "joker", keeper)
    assert colour_and_rank(cards[opponent]) == colour_and_rank(cards[keeper])


def test_every_pairing_and_bye_comes_up_about_as_often():
    rng = Random(1)
    seatings = (draw(range(5), {}, rng).seating for _ in range(3000))
    counts = Counter(frozenset(map(frozenset, seating.pairs)) for seating in seatings)
    assert len(counts) == 15
    assert all(150 < count < 250 for count in counts.values())


@given(st.lists(st.sets(st.integers(0, 8), min_size=2), max_size=12), st.integers())
def test_no_team_has_a_second_bye_that_could_be_avoided(attendances, seed):
    byes, rng = Counter(), Random(seed)
    for present in attendances:
        seating = draw(present, byes, rng).seating
        assert seating.seated == present
        if seating.bye is not None:
            assert byes[seating.bye] == min(byes[team] for team in present)
            byes[seating.bye] += 1


def test_one_team_cannot_draw():
    with pytest.raises(NotNow, match="at least two"):
        draw([1], {}, Random(1))


@pytest.mark.parametrize(("pairs", "bye"), [(("AA",), None), (("AB", "BC"), None), (("AB",), "A")])
def test_a_team_has_one_seat_in_a_round(pairs, bye):
    with pytest.raises(RuleError):
        Seating(pairs, bye)


def test_a_draw_by_hand_may_add_only_what_fits():
    seating = Seating(("AB",), "E")
    assert seating.plus(Seating(("BA", "CD"))) == Seating(("AB", "CD"), "E")
    for misfit in (Seating(("AC",)), Seating(("CE",)), Seating(bye="C"), Seating(bye="A")):
        with pytest.raises(NotNow):
            seating.plus(misfit)


def test_seating_a_late_team_against_the_bye_leaves_other_tables_alone():
    assert Seating(("AB",), "C").imposing(Seating(("CD",))) == Seating(("AB", "CD"))
