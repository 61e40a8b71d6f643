from dataclasses import replace

import pytest

from tests.support.rule_book import ROOM, START, card, minute
from upcard_engine import Hand, Misdeal, Renege, RuleError, Rules, Ruling, Score, Scorecard, Sides, judge
from upcard_engine.loners import loners


def game(*cards, now=20, room=ROOM, **rules):
    return judge(cards, Rules(**{"hands_per_game": 4, **rules}), minute(now), room)


def reads(*cards, **how):
    """Such as "final 5–3 a hands"."""
    judged = game(*cards, **how)
    if judged.result is None:
        return "disputed" if judged.status == "disputed" else f"{judged.status} {judged.score}"
    return f"final {judged.score} {judged.result.winner or 'tie'} {judged.result.ended_by}"


@pytest.mark.parametrize(
    ("hands", "ties", "expected"),
    [
        ("a4 a4 a4", "play_on", "playing 12–0"),
        ("a4 a4 a4 b1 b4", "play_on", "final 12–1 a hands"),
        ("a1 b1 a2 b2", "play_on", "tiebreak 3–3"),
        ("a1 b1 a2 b2 b2 a4", "play_on", "final 3–5 b tiebreak"),
        ("a1 b1 a2 b2 b2", "stand", "final 3–3 tie hands"),
        ("a1 b1 a2 b2", "unscored_hand", "tiebreak 3–3"),
        ("a1 b1 a2 b2 b2 a4", "unscored_hand", "final 3–3 b tiebreak"),
        ("5-2/3 b1", "play_on", "final 5–3 a hands"),
        ("5-2 b1 b1 a1 a1", "play_on", "playing 7–4"),
        ("a1 a1 a1 a1 2-1/3", "play_on", "playing 2–1"),
        ("4-4/4 a2", "unscored_hand", "final 4–4 a tiebreak"),
        ("4-4b", "unscored_hand", "final 4–4 b tiebreak"),
        ("4-4/4b", "stand", "final 4–4 tie hands"),
    ],
)
def test_a_game_of_four_hands(hands, ties, expected):
    assert reads(card("x", hands), ties=ties) == expected


def test_a_renege_is_a_hand_and_a_misdeal_is_not():
    lines = (*card("x", "a1 a1").lines, Misdeal(START), Renege(START, "a"))
    assert game(Scorecard("x", lines=lines)).official.tally.hands == 3


@pytest.mark.parametrize("room", [ROOM, None])
def test_done_alone_ends_only_a_game_whose_hands_are_not_known(room):
    assert reads(card("x", "a1 a2", done=True), room=room) == "playing 3–0"
    assert reads(card("x", "3-0/2", done=True), room=room) == "playing 3–0"
    assert reads(card("x", "5-3", done=True), room=room) == "final 5–3 a hands"
    assert reads(card("x", "3-3", done=True), room=room) == "tiebreak 3–3"
    assert reads(card("x", "3-3", done=True), room=room, ties="stand") == "final 3–3 tie hands"


def test_the_clock_still_ends_it():
    assert reads(card("x", "a1 a2"), now=30) == "time_up 3–0"
    assert reads(card("x", "a1 a2", done=True), now=30) == "final 3–0 a time"
    assert reads(card("x", "a1 a2 b1@25.5 b4@25.9"), now=30) == "final 3–1 a time"


@pytest.mark.parametrize("hands_per_game", [None, 8])
def test_a_tie_at_time(hands_per_game):
    def at_time(text, ties, **fields):
        return reads(card("x", text, **fields), now=30, ties=ties, hands_per_game=hands_per_game)

    assert at_time("a1 b1", "stand") == "time_up 1–1"
    assert at_time("a1 b1 a4@28", "stand", done=True) == "final 1–1 tie time"
    assert at_time("a1 b1 a4@25.5", "stand") == "final 5–1 a time"
    assert at_time("a1 b1@25.5 a4@25.8", "stand") == "final 1–1 tie time"
    assert at_time("a1 b1", "unscored_hand", done=True) == "tiebreak 1–1"
    assert at_time("a1 b1@25.5 b4@28", "unscored_hand") == "final 1–1 b tiebreak"


def test_a_scorecard_that_has_ended_the_game_is_not_behind_and_one_that_waits_is():
    assert reads(card("x", "a1 a1 a1 a1"), card("y", "a2 a2 b1 b1")) == "disputed"
    assert reads(card("x", "a1 b1 a2 b2", done=True), card("y", "a1 b1 a2 b2 a1")) == "final 4–3 a tiebreak"


def test_equal_scores_agree_unless_their_hands_or_winners_differ():
    assert reads(card("x", "a2"), card("y", "a1 a1")) == "disputed"
    assert reads(card("x", "2-0"), card("y", "a1 a1")) == "playing 2–0"
    tied, how = "a1 b1 a2 b2", {"ties": "unscored_hand"}
    assert reads(card("x", tied), card("y", f"{tied} b1"), **how) == "final 3–3 b tiebreak"
    assert reads(card("x", tied), card("y", "3-3a"), **how) == "final 3–3 a tiebreak"
    assert reads(card("x", "3-3a"), card("y", f"{tied} b1"), **how) == "disputed"
    assert reads(card("x", "3-3a").flipped(), card("y", f"{tied} b1"), **how) == "final 3–3 b tiebreak"


def test_a_tied_ruling_follows_the_rule_for_ties():
    def ruled(ties, winner=None, score=(6, 6)):
        return Ruling.of_score(Score(*score), Rules(ties=ties), winner).result(Rules())

    assert (ruled("stand").tie, ruled("unscored_hand", "b").winner) == (True, "b")
    assert not Ruling(Score(6, 6), "both").result(Rules(ties="stand")).tie
    for wrong in (("play_on",), ("play_on", "a"), ("unscored_hand",), ("stand", "a"), ("stand", "b", (7, 6))):
        with pytest.raises(RuleError):
            ruled(*wrong)


def test_a_loner_is_the_teams_or_that_of_the_partner_whom_any_scorecard_names():
    full = card("x", "a4 b4 a4")
    named = Scorecard("y", lines=(replace(full.lines[0], alone_by=2),))
    official = game(full, named).official
    assert loners(official, Sides((1,), (3,))) == {1: 2, 3: 1}
    assert loners(official, Sides((1, 2), (3, 4))) == {2: 1}


def test_an_unscored_hand_is_no_loner():
    lines = (*card("x", "a1 b1 a1 b1").lines, Hand(START, "a", "march", alone=True))
    assert loners(game(Scorecard("x", lines=lines), ties="unscored_hand").official, Sides((1,), (2,))) == {}


def test_sides_have_one_key_in_any_order():
    assert Sides.of(10, 9).key == "9-10"
    assert Sides.of(4, None).key == "4"
    assert Sides.of(7, 5, 1, 3).key == Sides.of(3, 1, 5, 7).key == "1+7-3+5"
