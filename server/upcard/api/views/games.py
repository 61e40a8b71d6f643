"""A game, briefly or line by line."""

from upcard.basics.times import stamp
from upcard.state.history import activity_of, versions_of
from upcard.state.judged_game import HeldScorecard, JudgedGame
from upcard.state.moves import MovedGame, Place
from upcard.state.night import Night
from upcard.storage.models import Activity, Game
from upcard.storage.scorecard_json import write_line, write_sides
from upcard_engine.scorecards import ScoredCard

from . import View


def game_view(judged: JudgedGame) -> View:
    game, setting, result = judged.game, judged.setting, judged.result
    return {
        "id": game.id,
        "week": setting.week,
        "round": setting.round,
        "table": game.table,
        **write_sides(judged.sides),
        "score": judged.score._asdict(),
        "status": judged.status,
        "winner": judged.winner,
        "tie": result is not None and result.tie,
        "excused": result.excused if result else None,
        "hands": judged.hands,
        "loners": {str(by): count for by, count in judged.loners.items()},
        "ended_by": result.ended_by if result else None,
        "deadline": stamp(judged.deadline),
        "added_seconds": game.extra_seconds,
        # A phone that took in a scorecard which was then withdrawn must see that it is out of date.
        "seen": judged.seen | judged.withdrawn,
        "room_clock": setting.clock is not None,
        "paused": bool(setting.clock and setting.clock.paused_at),
        "locked": judged.locked,
        "ruling": {"forfeit": game.ruling.forfeit} if game.ruling else None,
        "heard_at": stamp(max((scorecard.received_at for scorecard in judged.scorecards), default=None)),
        "set_aside": game.set_aside,
    }


def game_lines_view(judged: JudgedGame) -> View:
    played = judged.played
    official = _scorecard_view(judged, played.official) if played.official else {"lines": [], "struck": []}
    return {
        **game_view(judged),
        "lines": official["lines"],
        "struck": official["struck"],
        "done": played.done,
        "versions": [_scorecard_view(judged, scored) for scored in played.live]
        if played.status == "disputed"
        else [],
    }


def history_view(game: Game, skip: int) -> View:
    """The versions of the game's scorecards, and all that organizers did to it, oldest first."""
    night = Night(game.round.week)
    judged, keys = (
        night.judged(game),
        {scorecard.id: scorecard.key for scorecard in night.all_scorecards_of(game)},
    )
    scorecards, (versions, earlier) = [], versions_of(keys, skip)
    for sent in versions:
        held = HeldScorecard(keys[sent.card_id], sent.contents, sent.received_at)
        scored = held.scored(game.sides, judged.setting.rules, judged.deadline)
        scorecards.append(
            {**_scorecard_view(judged, scored), "received_at": stamp(sent.received_at), "device": sent.device}
        )
    return {
        "cards": scorecards,
        "earlier": earlier,
        "activity": [activity_view(entry) for entry in activity_of(game)],
    }


def activity_view(entry: Activity) -> View:
    return {"at": stamp(entry.at), "who": entry.who, "what": entry.what}


def place_view(place: Place) -> View:
    return {"week": place.week, "round": place.round, **write_sides(place.sides)}


def move_view(moved: MovedGame) -> View:
    return {
        **write_sides(moved.origin.sides),
        "to": place_view(moved.destination),
        "cards": [moved.move["card"], *moved.move["left"]],
    }


def _scorecard_view(judged: JudgedGame, scored: ScoredCard) -> View:
    scorecard, held = scored.card, judged.scorecard(scored.card.id)
    lines = zip(scorecard.lines, scored.tally.counted, strict=True)
    return {
        "card": scorecard.id,
        "version": scorecard.version,
        "score": scored.score._asdict(),
        "lines": [{**write_line(line), "counted": counted} for line, counted in lines],
        "struck": [write_line(line) for line in scorecard.struck],
        "done": scorecard.done,
        "kept_by": held.kept_by,
        "by_organizer": held.by_organizer,
    }
