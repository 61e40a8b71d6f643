"""What the organizer can do with a scorecard that has no game."""

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, NotFound
from upcard.state.judged_game import HeldScorecard
from upcard.state.unplaced import claim, clash_groups, clash_key, fits_somehow, group_key, misshapen, unplaced
from upcard.storage.database import db
from upcard.storage.models import Game, Scorecard, Week
from upcard_engine.loners import loners

from .draws import impose
from .moving import let_count
from .rulings import rule_score
from .seating import seat


def dismiss(week: Week, key: str) -> None:
    if key not in week.dismissed:
        group = next((scorecards for scorecards in clash_groups(week) if group_key(scorecards) == key), [])
        week.dismissed = [*week.dismissed, key, *map(clash_key, group)]
        kind = key.partition(":")[0].replace("_", " ")
        record(week.league, f"Dismissed a notice ({kind}) in {week.name}.")


def seat_scorecard(week: Week, key: str) -> None:
    """The table is right: its teams get their game, or the bye, whatever the draw said."""
    scorecard = _waiting_scorecard(week, key)
    round_ = week.round(scorecard.round)
    if why := misshapen(week, scorecard):
        raise Conflict(why, code="wrong_sides")
    if scorecard.hold:
        week.check_open()
        let_count(week, scorecard)
        record(week.league, f"Let a scorecard count in game {scorecard.round} of {week.name}.")
        if round_.game_of(scorecard.pair):
            return
    if week.status != "closed" or week.playoff:
        impose(round_, claim(scorecard), force=True)
        return
    if round_.seating.clashes(claim(scorecard)):
        raise Conflict("That would undo other games. Reopen the night first.", code="week_closed")
    seat(round_, round_.seating.plus(claim(scorecard)))
    record(week.league, f"Accepted a late scorecard for game {scorecard.round} of {week.name}.")
    db.session.flush()
    if game := round_.game_of(scorecard.pair):
        _rule_by(scorecard, game)


def use_scorecard(week: Week, key: str, game_id: int) -> None:
    """The table named the wrong opponent: its score goes to the game that the draw gave one of its teams."""
    scorecard = _waiting_scorecard(week, key)
    game = next((game for game in week.round(scorecard.round).games if game.id == game_id), None)
    if game is None or not fits_somehow(scorecard, game):
        raise Conflict("Neither of this scorecard's sides is in that game.", code="game_changed")
    _rule_by(scorecard, game, "From a scorecard with the wrong opponent.")
    dismiss(week, clash_key(scorecard))


def _rule_by(scorecard: Scorecard, game: Game, note: str = "") -> None:
    scored = HeldScorecard.of(scorecard).scored(game.sides, game.round.week.game_rules)
    rule_score(game, scored.score, note, scored.tally.tie_broken_for, loners(scored, game.sides))


def _waiting_scorecard(week: Week, key: str) -> Scorecard:
    left_behind = (scorecard for scorecard in week.all_scorecards if scorecard.hold == "moved")
    for scorecard in (*unplaced(week), *left_behind):
        if scorecard.key == key:
            return scorecard
    raise NotFound("No such scorecard is waiting for a game.")
