"""What the organizer is told about scorecards that have no game."""

from collections.abc import Iterator

from upcard.storage.models import Scorecard

from .night import Night
from .notices import REOPENING, Choice, Notice, dismissal
from .unplaced import claim, clash_key, obstacle, own_score, unplaced


def clash_notices(night: Night) -> Iterator[Notice]:
    week, names = night.week, night.week.league.names
    for card in unplaced(week):
        if week.playoff and week.round_to_read(card.round).has_set_aside(card.pair):
            continue  # its game has a notice of its own
        says = f"{names[card.team_a]} drew the joker"
        if card.team_b is not None:
            says = f"{names[card.team_a]} v {names[card.team_b]}, {own_score(week, card, card.team_a)}"
        why = obstacle(week, card) or "It came after the night closed."
        choices = (*_remedies(night, card), dismissal(clash_key(card), "Dismiss this scorecard"))
        message = f"A scorecard for game {card.round} says {says}. {why}"
        yield Notice(
            clash_key(card), message, card.round, None, tuple(sorted(claim(card).seated)), False, choices
        )


def _remedies(night: Night, card: Scorecard) -> Iterator[Choice]:
    week, names = night.week, night.week.league.names
    closed = week.status == "closed"
    has_winner = own_score(week, card, card.team_a).leader is not None
    if closed and (obstacle(week, card) or not (has_winner or card.team_b is None)):
        yield REOPENING
    elif card.hold and week.round_to_read(card.round).game_of(card.pair):
        yield Choice("Carry its score over", "seat_scorecard", previews=True, scorecard=card.key)
        return
    elif not week.playoff and card.round <= week.round_count:
        seats = f"give {names[card.team_a]} the bye"
        if card.team_b is not None:
            seats = f"{names[card.team_a]} played {names[card.team_b]}"
        yield Choice(
            f"The scorecard is right: {seats}", "seat_scorecard", previews=closed, scorecard=card.key
        )
    for game in night.games if has_winner else ():
        shared = claim(card).seated & {game.team_a, game.team_b}
        if game.round.number == card.round and shared and night.judged(game).status != "final":
            label = f"The draw is right: use this score for {names[game.team_a]} v {names[game.team_b]}"
            yield Choice(label, "use_scorecard", {"game": game.id}, previews=True, scorecard=card.key)
