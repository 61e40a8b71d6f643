"""The organizer's say on a game."""

import secrets
from typing import Any, NamedTuple

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict
from upcard.state.game_notices import in_words, late_score
from upcard.state.history import activity_of
from upcard.state.night import Night, judged_now
from upcard.storage.database import db
from upcard.storage.models import Game, Round
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Ruling, Score
from upcard_engine.results import Forfeit


class Shown(NamedTuple):
    """A ruling as a screen shows it."""

    score: Score
    forfeit: Forfeit | None


def check_replaces(game: Game, shown: Shown | None, score: Score | None, forfeit: Forfeit | None) -> None:
    """Refuse to overwrite a ruling that the organizer has not seen. Making the same one twice is harmless."""
    if game.ruling is None:
        return
    judged, names = judged_now(game), game.round.week.league.names
    is_repeat = forfeit == game.ruling.forfeit and score in (None, game.ruling.score)
    if is_repeat or shown == (judged.score, game.ruling.forfeit):
        return
    rulers = [entry.who for entry in activity_of(game) if entry.what.startswith("Ruled")]
    what = (
        _forfeit_by(game, game.ruling.forfeit)
        if game.ruling.forfeit
        else in_words(judged.score, judged, names)
    )
    who = rulers[-1] if rulers else "An organizer"
    raise Conflict(f"{who} has already ruled on this game: {what}.", code="ruling_changed")


def rule_score(game: Game, score: Score, note: str = "") -> None:
    _rule(game, Ruling(score), f"Ruled {score}", note)


def rule_for_pair(round_: Round, a: int, b: int, score: Score, note: str = "") -> None:
    """Rule the game of two teams that are seated together, by a score with `a`'s points first."""
    db.session.flush()
    (game,) = (game for game in round_.games if game.pair == pair_key(a, b))
    rule_score(game, score if game.team_a == a else score.flipped(), note)


def rule_forfeit(game: Game, forfeit: Forfeit, note: str = "", played: Score | None = None) -> None:
    """The score stays as it was played, which the scorecards say unless the organizer does."""
    judged = judged_now(game)
    score = (game.ruling or game.fixed or judged).score
    if game.ruling and game.ruling.forfeit:  # the table may have been offline the first time
        score = late_score(game, judged) or score
    _rule(game, Ruling(played or score, forfeit), f"Ruled {_forfeit_by(game, forfeit)}", note)


def lift_ruling(game: Game) -> None:
    """Go back to the scorecards, or in a closed week to the result that it closed with."""
    if game.ruling is None:
        raise Conflict("This game has no ruling to lift.", code="no_ruling")
    if game.round.week.status == "closed" and game.fixed is None:
        raise Conflict("That would leave the game unfinished. Reopen the night first.", code="week_closed")
    game.ruling = None
    _record(game, "Lifted the ruling")


def accept_time_up(game: Game, score: Score | None = None) -> None:
    """Let the score at time stand. With `score`, only if it is still the one that the organizer saw."""
    judged = judged_now(game)
    if judged.status != "time_up" or score not in (None, judged.score):
        raise Conflict("This game has moved on. Look at it again.", code="game_changed")
    game.accepted = judged.score
    _record(game, f"Accepted {judged.score} at time")


def pick_card(game: Game, key: str, version: int) -> tuple[str, dict[str, Any]]:
    """Settle a dispute without ending the game: a copy of the right scorecard that has seen them all."""
    judged = judged_now(game)
    picked = next((card for card in judged.cards if card.key == key), None)
    if judged.status != "disputed" or picked is None or picked.contents["version"] != version:
        raise Conflict("This game has moved on. Look at it again.", code="game_changed")
    score = next((scored.score for scored in judged.played.live if scored.card.id == key), judged.score)
    game.overturned = None  # whatever the pick changes, the organizer knows
    _record(game, f"Picked the scorecard that reads {score}")
    copy = {name: value for name, value in picked.contents.items() if name not in ("moved_from", "kept_by")}
    return secrets.token_urlsafe(16), {**copy, "version": 1, "seen": judged.seen}


def put_scorecards_aside(game: Game) -> None:
    """Stop a doubled or stray game's scorecards from counting. Each counts again if its table changes it."""
    game.round.week.check_open()
    for card in Night(game.round.week).cards_of(game):
        card.hold = "put_aside"
    _record(game, "Put aside the scorecards")


def _forfeit_by(game: Game, forfeit: Forfeit) -> str:
    names = game.round.week.league.names
    who = {"a": names[game.team_a], "b": names[game.team_b], "both": "both teams"}[forfeit]
    return f"a forfeit by {who}"


def _rule(game: Game, ruling: Ruling, what: str, note: str) -> None:
    if game.set_aside:
        raise Conflict("This game has been set aside, so a ruling would change nothing.", code="set_aside")
    game.ruling, game.reviewed = ruling, judged_now(game).seen
    _record(game, what, note)


def _record(game: Game, what: str, note: str = "") -> None:
    week = game.round.week
    names = week.league.names
    where = f"{names[game.team_a]} v {names[game.team_b]}, game {game.round.number} of week {week.number}"
    record(week.league, f"{what} in {where}. {note}".strip(), game.id)
