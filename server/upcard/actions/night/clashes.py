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
        group = next((cards for cards in clash_groups(week) if group_key(cards) == key), [])
        week.dismissed = [*week.dismissed, key, *map(clash_key, group)]
        kind = key.partition(":")[0].replace("_", " ")
        record(week.league, f"Dismissed a notice ({kind}) in {week.name}.")


def seat_card(week: Week, key: str) -> None:
    """The table is right: its teams get their game, or the bye, whatever the draw said."""
    card = _waiting_card(week, key)
    round_ = week.round(card.round)
    if why := misshapen(week, card):
        raise Conflict(why, code="wrong_sides")
    if card.hold:
        week.check_open()
        let_count(week, card)
        record(week.league, f"Let a scorecard count in game {card.round} of {week.name}.")
        if round_.game_of(card.pair):
            return
    if week.status != "closed" or week.playoff:
        impose(round_, claim(card), force=True)
        return
    if round_.seating.clashes(claim(card)):
        raise Conflict("That would undo other games. Reopen the night first.", code="week_closed")
    seat(round_, round_.seating.plus(claim(card)))
    record(week.league, f"Accepted a late scorecard for game {card.round} of {week.name}.")
    db.session.flush()
    if game := round_.game_of(card.pair):
        _rule_by(card, game)


def use_card(week: Week, key: str, game_id: int) -> None:
    """The table named the wrong opponent: its score goes to the game that the draw gave one of its teams."""
    card = _waiting_card(week, key)
    game = next((game for game in week.round(card.round).games if game.id == game_id), None)
    if game is None or not fits_somehow(card, game):
        raise Conflict("Neither of this scorecard's sides is in that game.", code="game_changed")
    _rule_by(card, game, "From a scorecard with the wrong opponent.")
    dismiss(week, clash_key(card))


def _rule_by(card: Scorecard, game: Game, note: str = "") -> None:
    scored = HeldScorecard.of(card).scored(game.sides, game.round.week.game_rules)
    rule_score(game, scored.score, note, scored.tally.tie_broken_for, loners(scored, game.sides))


def _waiting_card(week: Week, key: str) -> Scorecard:
    left_behind = (card for card in week.all_cards if card.hold == "moved")
    for card in (*unplaced(week), *left_behind):
        if card.key == key:
            return card
    raise NotFound("No such scorecard is waiting for a game.")
