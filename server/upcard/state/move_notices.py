"""What the organizer is told when one game's hands may be filed under two."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from upcard.storage.models import Game, Scorecard
from upcard_engine import Score
from upcard_engine.same_game import look_alike

from .game_notices import overruling
from .moves import MovedGame, describe
from .night import Night
from .notices import Choice, Notice, dismissal


def move_notices(night: Night) -> list[Notice]:
    if night.week.status != "open":
        return []
    # Each phone that follows a move is a move of its own, with the same dissenters.
    told = {}
    for moved in night.moves:
        for scorecard, score in moved.dissenters():
            notice = _dissent(night, moved, scorecard, score)
            told[notice.key] = notice
    asked = {notice.game for notice in told.values()}
    twins = (_same_hands(night, *games) for games in _twins(night) if asked.isdisjoint(g.id for g in games))
    return [*told.values(), *twins]


def _dissent(night: Night, moved: MovedGame, scorecard: Scorecard, score: Score) -> Notice:
    """A scorecard left behind says `score`, with the sides in the origin's order."""
    week, origin = night.week, moved.origin
    if scorecard.hold:
        key, effect = f"card_moved:{scorecard.key}:{score}", "does not count"
        game = moved.game_at_destination()
        choices = [
            dismissal(key, "The moved scorecard is right"),
            *([_overrule(night, game, moved, score)] if game and score.leader else []),
            Choice("They are two games", "seat_scorecard", previews=True, scorecard=scorecard.key),
        ]
    else:
        key, effect = f"card_moved:{origin.round}:{origin.pair}:{moved.destination.round}", "counts there"
        game = week.round_to_read(origin.round).game_of(origin.pair)
        choices = [dismissal(key, "They are two games"), *([_put_aside(game)] if game else [])]
    teams = origin.sides.members
    message = (
        f"{week.league.versus(origin.sides)}: a phone moved its scorecard to "
        f"{describe(moved.destination, week, origin.pair)}. "
        f"Another, still in game {origin.round}, says {score} and {effect}."
    )
    return Notice(key, message, origin.round, game.id if game else None, teams, False, tuple(choices))


def _overrule(night: Night, game: Game, moved: MovedGame, score: Score) -> Choice:
    ruled = score.flipped() if game.sides.opposes(moved.destination.sides) else score
    return overruling(f"game {game.round.number}", ruled, game, night.judged(game))


def _twins(night: Night) -> Iterator[tuple[Game, Game]]:
    """Rematches whose scorecards look like one game, as when two offline phones pick different rounds."""
    meetings = defaultdict(list)
    for game in night.games:
        if (official := night.judged(game).played.official) and official.card.lines:
            scorecard = official.card if min(game.sides.a) < min(game.sides.b) else official.card.flipped()
            meetings[game.pair].append((game, scorecard))
    for games in meetings.values():
        games.sort(key=lambda meeting: meeting[1].lines[0].at)
        for (first, x), (second, y) in pairwise(games):
            # A ruling on one game's score does not say that the other was played.
            if not (first.ruling and second.ruling) and look_alike(x, y, night.week.game_rules):
                yield first, second


def _same_hands(night: Night, first: Game, second: Game) -> Notice:
    key = f"same_hands:{first.id}:{second.id}"
    message = (
        f"{night.week.league.versus(first.sides)}: games {first.round.number} and "
        f"{second.round.number} hold the same hands, entered at the same times. Both count."
    )
    unruled = (game for game in (first, second) if not game.ruling)
    choices = (*map(_put_aside, unruled), dismissal(key, "They are two games"))
    return Notice(key, message, second.round.number, second.id, first.sides.members, False, choices)


def _put_aside(game: Game) -> Choice:
    return Choice(f"Take it out of game {game.round.number}", "put_aside", previews=True, game=game.id)
