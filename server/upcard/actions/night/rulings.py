"""The organizer's say on a game."""

import secrets
from typing import Any

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict
from upcard.state.game_notices import late_score
from upcard.state.night import judged_now
from upcard.storage.database import db
from upcard.storage.models import Game, Round
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Ruling, Score
from upcard_engine.results import Forfeit


def rule_score(game: Game, score: Score, note: str = "") -> None:
    _rule(game, Ruling(score), f"Ruled {score}", note)


def rule_for_pair(round_: Round, a: int, b: int, score: Score, note: str = "") -> None:
    """Rule the game of two teams that are seated together, by a score with `a`'s points first."""
    db.session.flush()
    (game,) = (game for game in round_.games if game.pair == pair_key(a, b))
    rule_score(game, score if game.team_a == a else score.flipped(), note)


def rule_forfeit(game: Game, forfeit: Forfeit, note: str = "") -> None:
    """The score stays as it was played."""
    table = judged_now(game)
    score = (game.ruling or game.fixed or table).score
    if game.ruling and game.ruling.forfeit:  # the table may have been offline the first time
        score = late_score(game, table) or score
    team = None if forfeit == "both" else table.team(forfeit)
    who = game.round.week.league.names[team] if team else "both teams"
    _rule(game, Ruling(score, forfeit), f"Ruled a forfeit by {who}", note)


def lift_ruling(game: Game) -> None:
    """Go back to the cards, or in a closed week to the result that it closed with."""
    if game.ruling is None:
        raise Conflict("This game has no ruling to lift.", code="no_ruling")
    if game.round.week.status == "closed" and game.fixed is None:
        raise Conflict("That would leave the game unfinished. Reopen the night first.", code="week_closed")
    game.ruling = None
    _record(game, "Lifted the ruling")


def accept_time_up(game: Game, score: Score | None = None) -> None:
    """Let the score at time stand. With `score`, only if it is still the one that the organizer saw."""
    table = judged_now(game)
    if table.status != "time_up" or score not in (None, table.score):
        raise Conflict("This game has moved on. Look at it again.", code="game_changed")
    game.accepted = table.score
    _record(game, f"Accepted {table.score} at time")


def pick_card(game: Game, key: str, version: int) -> tuple[str, dict[str, Any]]:
    """Settle a dispute without ending the game: a new card, copied from the right one, that has seen all."""
    table = judged_now(game)
    picked = next((card for card in table.cards if card.key == key), None)
    if table.status != "disputed" or picked is None or picked.contents["version"] != version:
        raise Conflict("This game has moved on. Look at it again.", code="game_changed")
    score = next((scored.score for scored in table.played.live if scored.card.id == key), table.score)
    game.overturned = None  # whatever the pick changes, the organizer knows
    _record(game, f"Picked the card that reads {score}")
    return secrets.token_urlsafe(16), {**picked.contents, "version": 1, "seen": table.seen}


def _rule(game: Game, ruling: Ruling, what: str, note: str) -> None:
    if game.set_aside:
        raise Conflict("This game has been set aside, so a ruling would change nothing.", code="set_aside")
    game.ruling, game.reviewed = ruling, judged_now(game).seen
    _record(game, what, note)


def _record(game: Game, what: str, note: str = "") -> None:
    week = game.round.week
    names = week.league.names
    where = f"{names[game.team_a]} v {names[game.team_b]}, round {game.round.number} of week {week.number}"
    record(week.league, f"{what} in {where}. {note}".strip(), game.id)
