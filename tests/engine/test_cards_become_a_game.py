from hypothesis import given
from hypothesis import strategies as st

from tests.support.rule_book import ROOM, RULES, card, minute
from upcard_engine import judge, score_lines


def game(*cards, now=20):
    return judge(cards, RULES, minute(now), ROOM)


def reads(*cards):
    return "disputed" if game(*cards).status == "disputed" else game(*cards).score


def test_the_same_hand_on_two_phones_counts_once():
    assert reads(card("x", "a1 b2"), card("y", "a1 b2")) == (1, 2)


def test_a_phone_that_is_behind_is_no_dispute():
    assert reads(card("x", "a1"), card("y", "a1 b2 a4")) == (5, 2)
    assert reads(card("x"), card("y", "a1")) == (1, 0)


def test_cards_that_took_different_paths_are_disputed():
    disputed = game(card("x", "a1 a2"), card("y", "a1 b2"))
    assert (disputed.status, disputed.result, disputed.official) == ("disputed", None, None)


def test_a_typed_score_takes_over_from_a_dead_phone():
    assert reads(card("dead", "a4 a2 b4"), card("new", "7-5 a1")) == (8, 5)
    assert reads(card("dead", "a4 a4"), card("new", "7-5 a1")) == "disputed"


def test_a_card_that_has_finished_is_never_merely_behind():
    assert reads(card("x", "a4", done=True), card("y", "a4 b1")) == "disputed"
    assert reads(card("x", "a4 a4 a2"), card("y", "12-3")) == "disputed"


def test_an_undo_does_not_look_like_being_behind():
    assert reads(card("x", "a1", struck="b2@4"), card("y", "a1 b2@4.5")) == "disputed"
    assert reads(card("x", "a1", struck="b2@4"), card("y", "a1 b2@7")) == (1, 2)


def test_a_hand_undone_and_entered_again_is_no_dispute():
    assert reads(card("x", "a1 b2@4", struck="b2@4"), card("y", "a1 b2@4 a1")) == (2, 2)


def test_a_hand_entered_again_minutes_after_its_undo_is_no_dispute():
    again = card("x", "a1 b2@7", struck="b2@4")
    assert reads(again, card("y", "a1 b2@4 a1@9")) == (2, 2)
    assert reads(card("x", "a1 b2@7 a1", struck="b2@4"), card("y", "a1 b2@4")) == (2, 2)


def test_a_double_tap_undone_on_one_phone_only_is_a_dispute():
    assert reads(card("x", "a1 b2@4", struck="b2@4.1"), card("y", "a1 b2@4 b2@4.1")) == "disputed"


def test_typing_a_lower_score_is_an_undo_too():
    assert reads(card("x", "a1 a2 1-0"), card("y", "a1 a2")) == (1, 0)
    assert reads(card("x", "a1 a2 1-0"), card("y", "a1 a2 b1")) == "disputed"
    assert reads(card("x", "a1 a2 1-0"), card("y", "a1 a2 1-0 b1")) == (1, 1)


def test_a_card_that_has_seen_the_others_settles_it():
    x, y = card("x", "a1 a2", version=2), card("y", "a1 b2", version=2)
    assert reads(x, y, card("z", "a1 b2", seen={"x": 2, "y": 2})) == (1, 2)
    assert reads(x, y, card("z", "a1 b2", seen={"x": 1, "y": 2})) == "disputed"


def test_cards_that_have_each_seen_the_other_are_both_live():
    assert reads(card("x", "a1", seen={"y": 1}), card("y", "a1 a2", seen={"x": 1})) == (3, 0)


def test_the_official_card_has_most_hands_then_the_highest_id():
    assert game(card("z", "2-0"), card("x", "a1 a1"), card("y", "a1 a1")).official.card.id == "y"


def test_the_game_has_ended_if_any_card_with_its_score_has():
    assert game(card("z", "a1 a1"), card("x", "2-0", done=True), now=30).status == "final"


words = st.lists(
    st.sampled_from(["a1", "b1", "a2", "b2", "a4", "b1@26", "a2@30", "6-4", "2-1", "10-7"]), max_size=6
)


@st.composite
def tables(draw):
    names = "wxyz"[: draw(st.integers(1, 4))]
    shared = draw(words)
    return [
        card(
            name,
            " ".join(shared[: draw(st.integers(0, 6))] + draw(words)[:1]),
            struck=" ".join(draw(words)[:1]),
            done=draw(st.booleans()),
            seen=draw(st.dictionaries(st.sampled_from(names), st.integers(0, 1))),
        )
        for name in names
    ]


@given(tables(), st.data())
def test_the_order_in_which_cards_arrive_never_matters(cards, data):
    assert game(*data.draw(st.permutations(cards)), now=35) == game(*cards, now=35)


@given(tables())
def test_two_cards_are_never_added_together(cards):
    own_scores = {score_lines(each.lines, RULES, ROOM.deadline).score for each in cards}
    assert game(*cards).score in own_scores


@given(tables())
def test_which_team_is_listed_first_never_matters(cards):
    straight, flipped = game(*cards, now=35), game(*(each.flipped() for each in cards), now=35)
    assert (flipped.status, flipped.score) == (straight.status, straight.score.flipped())
