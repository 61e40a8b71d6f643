"""The organizer's say on a game."""

import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid
from upcard.state.game_notices import in_words, late_score
from upcard.state.history import activity_of
from upcard.state.night import Night, judged_now
from upcard.storage.models import Game
from upcard_engine import Ruling, Score, Side
from upcard_engine.results import Forfeit

RULED = "Ruled"  # how the activity log begins a ruling
Loners = Mapping[int, int]


class Shown(NamedTuple):
    """A ruling as a screen shows it."""

    score: Score
    forfeit: Forfeit | None


def check_replaces(
    game: Game, shown: Shown | None, score: Score | None, forfeit: Forfeit | None, winner: Side | None
) -> None:
    """Refuse to overwrite a ruling that the organizer has not seen. Making the same one twice is harmless."""
    if (ruling := game.ruling) is None:
        return
    judged = judged_now(game)
    won = ruling.result(judged.setting.rules).winner
    is_repeat = forfeit == ruling.forfeit and score in (None, ruling.score) and winner in (None, won)
    if is_repeat or shown == (judged.score, ruling.forfeit):
        return
    rulers = [entry.who for entry in activity_of(game) if entry.what.startswith(RULED)]
    what = _forfeit_by(game, ruling.forfeit) if ruling.forfeit else in_words(judged.score, game, won)
    who = rulers[-1] if rulers else "An organizer"
    raise Conflict(f"{who} has already ruled on this game: {what}.", code="ruling_changed")


def rule_score(
    game: Game, score: Score, note: str = "", winner: Side | None = None, loners: Loners | None = None
) -> None:
    """Rule a score. `winner` won an unscored tie-break hand. With no `loners`, the scorecards' stand."""
    ruling = Ruling.of_score(score, game.round.week.game_rules, winner)
    what = in_words(score, game, winner) if ruling.tie else score
    _rule(game, ruling, str(what), note, loners)


def rule_forfeit(
    game: Game,
    forfeit: Forfeit,
    note: str = "",
    played: Score | None = None,
    left: int | None = None,
    loners: Loners | None = None,
) -> None:
    """Rule a forfeit, at the score as `played`. If one player has `left`, their partner scores a bye."""
    judged = judged_now(game)
    score = (game.ruling or game.fixed or judged).score
    if game.ruling and game.ruling.forfeit:  # the table may have been offline the first time
        score = late_score(game, judged) or score
    excused = None
    if left is not None:
        if forfeit == "both" or left not in game.sides.on(forfeit):
            raise Invalid(
                "Whoever left must be on the one side that forfeits.", fields={"left": ["Not on that side."]}
            )
        excused = next((member for member in game.sides.on(forfeit) if member != left), None)
    ruling = Ruling(played or score, forfeit, excused=excused)
    _rule(game, ruling, _forfeit_by(game, forfeit, excused), note, loners)


def lift_ruling(game: Game) -> None:
    """Go back to the scorecards, or in a closed week to the result that it closed with."""
    if game.ruling is None:
        raise Conflict("This game has no ruling to lift.", code="no_ruling")
    if game.round.week.status == "closed" and game.fixed is None:
        raise Conflict("That would leave the game unfinished. Reopen the night first.", code="week_closed")
    game.ruling, game.loners = None, None
    _record(game, "Lifted the ruling")


def accept_time_up(game: Game, score: Score | None = None) -> None:
    """Let the score at time stand. With `score`, only if it is still the one that the organizer saw."""
    judged = judged_now(game)
    if judged.status != "time_up" or score not in (None, judged.score):
        raise Conflict("This game has moved on. Look at it again.", code="game_changed")
    game.accepted = judged.score
    _record(game, f"Accepted {judged.score} at time")


def pick_scorecard(game: Game, key: str, version: int) -> tuple[str, dict[str, Any]]:
    """Settle a dispute without ending the game: a copy of the right scorecard that has seen them all."""
    judged = judged_now(game)
    picked = next((scorecard for scorecard in judged.scorecards if scorecard.key == key), None)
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
    for scorecard in Night(game.round.week).scorecards_of(game):
        scorecard.hold = "put_aside"
    _record(game, "Put aside the scorecards")


def _forfeit_by(game: Game, forfeit: Forfeit, excused: int | None = None) -> str:
    if forfeit == "both":
        return "a forfeit by both sides"
    forfeiting = (member for member in game.sides.on(forfeit) if member != excused)
    return f"a forfeit by {game.round.week.league.side_name(forfeiting)}"


def _rule(game: Game, ruling: Ruling, what: str, note: str, loners: Loners | None) -> None:
    if game.set_aside:
        raise Conflict("This game has been set aside, so a ruling would change nothing.", code="set_aside")
    if loners and not loners.keys() <= set(game.sides.members):
        raise Invalid("A loner must be by someone in this game.", fields={"loners": ["Not in this game."]})
    judged = judged_now(game)
    game.fix_loners(judged.loners if loners is None else loners)
    game.ruling, game.reviewed = ruling, judged.seen
    _record(game, f"{RULED} {what}", note)


def _record(game: Game, what: str, note: str = "") -> None:
    week = game.round.week
    where = f"{week.league.versus(game.sides)}, game {game.round.number} of {week.name}"
    record(week.league, f"{what} in {where}. {note}".strip(), game.id)
