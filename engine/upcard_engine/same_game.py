"""Recognizing one game on two scorecards that are filed under different games.

Both scorecards must list the sides in the same order.
"""

from datetime import timedelta

from .clock import NO_TIME
from .lines import Line, Misdeal, ScoreLine
from .rules import Rules
from .scorecards import Reading, Scorecard, Timeline, worth

TYPED_WITHIN = timedelta(minutes=5)  # of the last hand, or of the other phone's typing
LONGER_THAN_COPYING = timedelta(minutes=2)


def share_hands(x: Scorecard, y: Scorecard, rules: Rules) -> bool:
    """Whether the two record the same play, though they may disagree about some of it."""
    if not (x.lines and y.lines):
        return False
    if copied_lines(x, y, rules) or _typed_the_same_end(x, y, rules):
        return True
    shorter, longer = sorted((x, y), key=lambda card: len(card.lines))
    return 2 * len(_found_on(longer, shorter, rules)) > len(shorter.lines)


def copied_lines(x: Scorecard, y: Scorecard, rules: Rules) -> list[Line]:
    """The lines of `x` that `y` has at the very same instant, even with the sides since swapped."""
    timeline = Timeline((*y.lines, *y.flipped().lines), rules)
    return [line for line in x.lines if timeline.count(worth(line, rules), line.at, NO_TIME)]


def is_copy(x: Scorecard, y: Scorecard, rules: Rules) -> bool:
    """Whether one phone certainly took lines from the other.

    Phones stamp to the millisecond. A script may give many games the same round times, which prove nothing.
    """
    return len({line.at for line in copied_lines(x, y, rules) if line.at.microsecond}) > 1


def look_alike(x: Scorecard, y: Scorecard, rules: Rules) -> bool:
    """Whether two games are so much alike that a person should be asked if they are one."""
    if any(line.at.microsecond for line in copied_lines(x, y, rules)):
        return True
    shorter, longer = sorted((x, y), key=lambda card: len(card.lines))
    found = _found_on(longer, shorter, rules)
    # Games copied from paper one after another are also entered within moments of each other.
    took_time = bool(found) and found[-1].at - found[0].at >= LONGER_THAN_COPYING
    return took_time and 2 * len(found) > len(shorter.lines)


def _found_on(card: Scorecard, other: Scorecard, rules: Rules) -> list[Line]:
    timeline = Timeline(card.lines, rules)
    scoring = (line for line in other.lines if not isinstance(line, Misdeal))
    return [line for line in scoring if timeline.count(worth(line, rules), line.at)]


def _typed_the_same_end(x: Scorecard, y: Scorecard, rules: Rules) -> bool:
    last = (x.lines[-1], y.lines[-1])
    return (
        any(isinstance(line, ScoreLine) for line in last)
        and abs(last[0].at - last[1].at) <= TYPED_WITHIN
        and Reading(x, rules).score == Reading(y, rules).score
    )
