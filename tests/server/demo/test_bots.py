from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from upcard.demo.bots import play_hand
from upcard_engine.lines import Misdeal, points
from upcard_engine.play.seats import Seat
from upcard_engine.rules import Rules

AT = datetime(2027, 1, 11, tzinfo=UTC)
REAL_SHARES = {1: 0.66, 2: 0.25, 4: 0.08}


def hands(count, rules):
    random = Random(1)
    return [play_hand(Seat(number % 4), rules, random, AT) for number in range(count)]


def test_bots_score_ones_twos_and_fours_about_as_often_as_people_do():
    scored = Counter(max(points(hand, Rules())) for hand in hands(2000, Rules()))
    assert {value: times / 2000 for value, times in scored.items()} == pytest.approx(REAL_SHARES, abs=0.04)


def test_bots_throw_a_hand_in_only_where_the_dealer_is_not_stuck():
    assert Misdeal(AT) in hands(200, Rules(stick_the_dealer=False))
    assert Misdeal(AT) not in hands(200, Rules())
