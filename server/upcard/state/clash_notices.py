"""What the organizer is told about scorecards that have no game."""

from collections.abc import Iterator

from upcard.storage.models import Scorecard
from upcard_engine.endings import can_end_at

from .judged_game import HeldScorecard
from .night import Night
from .notices import REOPENING, Choice, Notice, dismissal
from .unplaced import clash_groups, clash_key, fits_somehow, group_key, misshapen, obstacle


def clash_notices(night: Night) -> Iterator[Notice]:
    """One for a team, however many it has sent: the next is shown once this one is settled."""
    week = night.week
    for scorecards in clash_groups(week):
        scorecard, more = scorecards[0], len(scorecards) - 1
        tally = HeldScorecard.of(scorecard).scored(scorecard.sides, week.game_rules).tally
        who = week.league.versus(scorecard.sides)
        says = f"{who}, {tally.score}" if scorecard.sides.b else f"{who} drew the joker"
        why = obstacle(week, scorecard) or "It came after the night closed."
        message = f"A scorecard for game {scorecard.round} says {says}. {why}"
        has_result = tally.leader is not None or (
            bool(scorecard.contents["lines"]) and can_end_at(tally.score, week.game_rules)
        )
        choices = [
            *_remedies(night, scorecard, has_result),
            dismissal(clash_key(scorecard), "Dismiss this scorecard"),
        ]
        if more:
            message += f" They have {more} more without a game."
            choices.append(dismissal(group_key(scorecards), f"Dismiss all {len(scorecards)}"))
        teams = tuple(sorted(scorecard.sides.members))
        yield Notice(clash_key(scorecard), message, scorecard.round, None, teams, False, tuple(choices))


def _remedies(night: Night, scorecard: Scorecard, has_result: bool) -> Iterator[Choice]:
    week, league, (a, b) = night.week, night.week.league, scorecard.sides
    closed, round_ = week.status == "closed", week.round_to_read(scorecard.round)
    if closed and (obstacle(week, scorecard) or (b and not has_result)):
        yield REOPENING
    elif scorecard.hold and round_.game_of(scorecard.pair):
        yield Choice("Carry its score over", "seat_scorecard", previews=True, scorecard=scorecard.key)
        return
    elif not week.playoff and scorecard.round <= week.round_count and not misshapen(week, scorecard):
        ours = league.side_name(a)
        seats = f"{ours} played {league.side_name(b)}" if b else f"give {ours} the bye"
        label = f"The scorecard is right: {seats}"
        yield Choice(label, "seat_scorecard", previews=closed, scorecard=scorecard.key)
    for game in round_.games if has_result else ():
        if fits_somehow(scorecard, game) and night.judged(game).status != "final":
            label = f"The draw is right: use this score for {league.versus(game.sides)}"
            yield Choice(label, "use_scorecard", {"game": game.id}, previews=True, scorecard=scorecard.key)
