"""A game moves, not a scorecard: when one phone moves its own, the others of that game stop counting.

They are not carried along, since their phones go on sending them to the old place. Each phone is told where
the game went, and its scorecard counts again once it follows, or once it is used for another game.
"""

from typing import Any

from sqlalchemy import select

from upcard.state.judged_game import HeldScorecard
from upcard.state.moves import MovedGame, Place, game_that_left, moved_games, scorecards_at
from upcard.storage.database import db
from upcard.storage.models import League, Scorecard, ScorecardVersion, Week
from upcard.storage.models.night import Move
from upcard.storage.scorecard_json import read_sides, write_sides
from upcard_engine.same_game import is_copy, share_hands
from upcard_engine.scorecards import Reading


def move(league: League, scorecard: Scorecard, origin: Place, seen: dict[str, int]) -> None:
    """Move the game of a scorecard that has come from `origin`, where it had taken in `seen`."""
    here = Place.of(scorecard.contents)
    old_week = next((week for week in league.weeks if week.number == origin.week), None)
    if _carries_a_void_game(league, scorecard, origin):
        scorecard.hold = "set_aside"
        return
    # One that was left behind moves no game: its own has gone already, and any that is there now is another.
    gone = game_that_left(old_week, scorecard, origin) if old_week and scorecard.hold == "moved" else None
    new_week = league.week(here.week)
    if gone and _misses(gone, scorecard):
        new_week.moves = [
            *new_week.moves,
            {**_record(here, gone.mover, gone.move["seen"]), "left": [scorecard.key]},
        ]
        return
    scorecard.hold = None
    _come_back(new_week, scorecard)
    if old_week and not gone:
        _leave(old_week, scorecard, origin, seen)


def stay(week: Week, scorecard: Scorecard, earlier: dict[str, Any] | None) -> None:
    """Take a scorecard that is new or follows an `earlier` version. If its game has gone, hold it back."""
    if scorecard.hold == "set_aside" and earlier and _goes_on_from(earlier, scorecard.contents):
        return
    was_left, scorecard.hold = scorecard.hold == "moved", None
    for moved in _moved_from(week, Place.of(scorecard.contents)):
        own, mover = moved.read(scorecard), moved.read(moved.mover)
        known = was_left and scorecard.key in moved.move["left"]
        unchanged = (
            not own.lines or Reading(own, week.game_rules).score == Reading(mover, week.game_rules).score
        )
        # A game that moved while blank has no hands to know it by, but this phone had been following it.
        begins_it = (
            not mover.lines and moved.mover.key in own.seen and scorecard.key not in moved.move["stayed"]
        )
        if share_hands(own, mover, week.game_rules) or (known and unchanged) or begins_it:
            scorecard.hold = "moved"
            _note(week, moved.move, scorecard)
            return
        if known:
            _note(week, moved.move, scorecard)


def copied_from(league_id: int, scorecard: Scorecard) -> Place | None:
    """Where a new scorecard's lines were taken from, if from another game.

    A released phone that had only followed a game does not say that it has moved it.
    """
    query = select(Scorecard, Week).join(Week).where(Week.league_id == league_id, Week.status == "open")
    same_final = Week.playoff & (Week.id == scorecard.week_id) & (Scorecard.round == scorecard.round)
    here, own = (
        Place.of(scorecard.contents),
        HeldScorecard.of(scorecard).facing(read_sides(scorecard.contents)),
    )
    for other, week in db.session.execute(query.where((Scorecard.pair == scorecard.pair) | same_final)):
        place, held = Place.of(other.contents), HeldScorecard.of(other)
        candidate = other.pair == scorecard.pair or week.round_to_read(other.round).has_set_aside(other.pair)
        if other.hold or place.is_(here) or not candidate:
            continue
        if is_copy(own, held.facing(here.sides), week.game_rules):
            return place.facing(here.sides)
    return None


def let_count(week: Week, scorecard: Scorecard) -> None:
    """The organizer says that a scorecard which was held back counts where it is."""
    scorecard.hold = None
    for moved in _moved_from(week, Place.of(scorecard.contents)):
        if scorecard.key in moved.move["left"]:
            _forget(week, moved)


def _leave(week: Week, scorecard: Scorecard, origin: Place, seen: dict[str, int]) -> None:
    if not scorecard.contents["lines"] and set(origin.sides.members).isdisjoint(scorecard.sides.members):
        return  # a wrong pick of another table's game, which is nothing to that table
    record = _record(origin, scorecard, seen)
    moved = MovedGame(week, record, scorecard)
    mover = Reading(moved.read(scorecard), week.game_rules)
    stays_in_play = False
    for other in scorecards_at(week, origin):
        if other.hold:
            continue
        own = Reading(moved.read(other), week.game_rules)
        if own.is_behind(mover) or share_hands(own.card, mover.card, week.game_rules):
            other.hold = "moved"
            record["left"].append(other.key)
        elif mover.card.lines:
            record["stayed"].append(other.key)
        else:
            stays_in_play = True
    # A blank game moves too: a phone that has only followed it may tap its first hand where it was.
    if record["left"] or not stays_in_play:
        week.moves = [*week.moves, record]


def _record(origin: Place, mover: Scorecard, seen: dict[str, int]) -> Move:
    named = write_sides(origin.sides)
    teams, partners = named["teams"], named["partners"]
    return Move(
        round=origin.round, teams=teams, partners=partners, card=mover.key, seen=seen, left=[], stayed=[]
    )


def _misses(gone: MovedGame, scorecard: Scorecard) -> bool:
    """Whether a scorecard that was left behind has taken the game's hands to yet another round."""
    here = Place.of(scorecard.contents)
    elsewhere = here.pair == gone.destination.pair and not here.is_(gone.destination)
    return elsewhere and share_hands(gone.read(scorecard), gone.read(gone.mover), gone.week.game_rules)


def _come_back(week: Week, scorecard: Scorecard) -> None:
    """If this game had moved away from here, the scorecards that it left count again."""
    for moved in _moved_from(week, Place.of(scorecard.contents)):
        was_here = scorecard.key in (moved.move["card"], *moved.move["left"])
        if was_here or share_hands(moved.read(scorecard), moved.read(moved.mover), week.game_rules):
            _forget(week, moved)


def _carries_a_void_game(league: League, scorecard: Scorecard, origin: Place) -> bool:
    """Whether a playoff game that was set aside is being passed off as another pair's."""
    here, week = Place.of(scorecard.contents), league.playoff_week
    if scorecard.hold == "set_aside":
        versions = select(ScorecardVersion.contents).where(ScorecardVersion.card_id == scorecard.id)
        first = db.session.scalars(versions.order_by(ScorecardVersion.version).limit(1)).one()
        return not Place.of(first.get("moved_from", first)).is_(here)
    if week is None or origin.week != week.number or origin.pair == here.pair:
        return False
    return week.round_to_read(origin.round).has_set_aside(origin.pair)


def _goes_on_from(earlier: dict[str, Any], later: dict[str, Any]) -> bool:
    """Whether a version still has the first line, or the clock, of an earlier one."""
    same_start = earlier["started_at"] is not None and earlier["started_at"] == later["started_at"]
    return same_start or (bool(earlier["lines"]) and earlier["lines"][:1] == later["lines"][:1])


def _moved_from(week: Week, place: Place) -> list[MovedGame]:
    return [moved for moved in moved_games(week) if moved.origin.is_(place)]


def _forget(week: Week, moved: MovedGame) -> None:
    week.moves = [each for each in week.moves if each is not moved.move]
    for scorecard in scorecards_at(week, moved.origin):
        if scorecard.hold == "moved" and scorecard.key in moved.move["left"]:
            scorecard.hold = None


def _note(week: Week, record: Move, scorecard: Scorecard) -> None:
    """List a scorecard as left behind or as staying, according to its hold."""
    left, stayed = (sorted(set(keys) - {scorecard.key}) for keys in (record["left"], record["stayed"]))
    (left if scorecard.hold else stayed).append(scorecard.key)
    week.moves = [{**each, "left": left, "stayed": stayed} if each is record else each for each in week.moves]
