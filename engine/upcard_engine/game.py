"""How a game stands, from its scorecards, its clock and the time now."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from .clock import NO_TIME, RoomClock, game_deadline
from .endings import Ending, can_end_at, ends_when_confirmed, full_length
from .loners import with_loners_named
from .results import Result
from .rules import Rules
from .score import NIL, Score, Side
from .scorecards import Scorecard, ScoredCard, merge, worth
from .scoring import score_lines

Status = Literal["waiting", "playing", "tiebreak", "time_up", "disputed", "final"]


@dataclass(frozen=True, slots=True)
class Game:
    """What a game's scorecards say. A ruling, or the close of the night, outranks it."""

    status: Status
    deadline: datetime | None
    score: Score = NIL  # in a dispute, the fullest scorecard's
    result: Result | None = None  # once final
    official: ScoredCard | None = None
    live: tuple[ScoredCard, ...] = ()
    done: bool = False  # the table has confirmed this score

    @property
    def leader(self) -> Side | None:
        return self.official.tally.leader if self.official else self.score.leader


def judge(
    cards: Sequence[Scorecard],
    rules: Rules,
    now: datetime,
    room: RoomClock | None = None,
    extra: timedelta = NO_TIME,
    accepted: Score | None = None,
) -> Game:
    """Make a game of its scorecards, with the table's `extra` time and any score `accepted` at time."""
    deadline = game_deadline(rules, room, (card.started_at for card in cards), extra)
    if not cards:
        return Game("waiting", deadline)
    merged = merge(cards, rules, deadline)
    if merged.official is None:
        return Game("disputed", deadline, merged.live[0].score, live=merged.live)

    official = with_loners_named(merged.official, [*(scored.card for scored in merged.live), *cards], rules)
    score = official.score
    agreeing = [scored for scored in merged.live if scored.score == score]
    done = any(scored.card.done for scored in agreeing)
    out_of_time = deadline is not None and now >= deadline
    # Time alone ends nothing: the score held here may be stale, from a table that is offline.
    confirmed_at_time = out_of_time and (done or accepted == score)
    played_out = _played_out(agreeing, rules, room) or ("time" if confirmed_at_time else None)

    ended_by = next((scored.tally.ended_by for scored in agreeing if scored.tally.ended_by), None)
    status: Status = "playing"
    if ended_by or (played_out and can_end_at(score, rules)):
        status, ended_by = "final", ended_by or played_out
    elif out_of_time or played_out == "hands":
        status = "time_up" if can_end_at(score, rules) else "tiebreak"
    result = Result(score, official.tally.leader, ended_by) if ended_by else None
    return Game(status, deadline, score, result, official, merged.live, done)


def _played_out(agreeing: Sequence[ScoredCard], rules: Rules, room: RoomClock | None) -> Ending | None:
    """What ends the game, unless it is tied, by its length or on the table's word."""
    for scored in agreeing:
        hands = scored.tally.hands
        confirmed = ends_when_confirmed(hands, rules, room is not None) if scored.card.done else None
        if ending := full_length(scored.score, hands, rules) or confirmed:
            return ending
    return None


def score_with_late_hands(game: Game, rules: Rules) -> Score | None:
    """The score with the hands that came too late, if they would change the winner."""
    for scored in game.live:
        if scored.score == game.score and not all(scored.tally.counted):
            untimed = score_lines(scored.card.lines, rules)
            if untimed.leader != game.leader:
                return untimed.score
    return None


def uncounted_hands(game: Game, rules: Rules) -> int:
    """How many scoring hands came after the game's end, on whichever agreeing scorecard has most."""

    def on(scored: ScoredCard) -> int:
        lines = zip(scored.card.lines, scored.tally.counted, strict=True)
        return sum(not counted and worth(line, rules) != (False, NIL) for line, counted in lines)

    return max((on(scored) for scored in game.live if scored.score == game.score), default=0)


def challenge(game: Game, fixed: Result, newcomers: Sequence[str]) -> Score | None:
    """What scorecards that came after a ruling or the night's close say instead. None if they agree."""
    claims = [game.score] if game.official else [c.score for c in game.live if c.card.id in newcomers]
    other_winner = game.result is not None and game.result.winner != fixed.winner
    if fixed.ended_by in ("ruling", "forfeit"):  # a phone that has only opened the game contradicts nobody
        claims = [score for score in claims if score != NIL]
    differing = (score for score in claims if score != fixed.score or other_winner)
    return next(differing, None) if newcomers else None
