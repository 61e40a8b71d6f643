"""The engine tests' vocabulary. Times are minutes into the game, which ends at 25."""

import re
from datetime import UTC, datetime, timedelta

from upcard_engine import Hand, Record, Result, RoomClock, Rules, Score, Scorecard, ScoreLine

START = datetime(2027, 1, 11, 19, 0, tzinfo=UTC)
RULES = Rules()
HANDS = {"1": ("made", False), "2": ("march", False), "4": ("march", True)}


def minute(number):
    return START + timedelta(minutes=number)


DEADLINE = minute(25)
ROOM = RoomClock.start(START, RULES)


def lines(text):
    """`"a1 b2 7-6 a4@26"`: a point to a, a march by b, a typed score, then a loner in minute 26.

    A line with no time is two minutes after the one before.
    """
    written, at = [], 0
    for word in text.split():
        what, _, time = word.partition("@")
        at = float(time) if time else at + 2
        if "-" in what:
            written.append(_typed(minute(at), what))
        else:
            written.append(Hand(minute(at), what[0], *HANDS[what[1]]))
    return tuple(written)


def _typed(at, text):
    """`7-6`, or for eight hands `7-6/8`, or with the tie broken for side b `6-6b`."""
    a, b, hands, winner = re.fullmatch(r"(\d+)-(\d+)(?:/(\d+))?([ab])?", text).groups()
    return ScoreLine(at, Score(int(a), int(b)), hands and int(hands), winner)


def card(name, text="", struck="", **fields):
    return Scorecard(name, lines=lines(text), struck=lines(struck), **fields)


def won(a, b):
    return Result(Score(a, b), Score(a, b).leader, "target")


def record(wins, points_for, points_against):
    return Record(wins, 4 - wins, 0, points_for, points_against)
