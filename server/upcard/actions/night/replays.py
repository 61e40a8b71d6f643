"""A playoff game that takes the place of another starts with its full time."""

from datetime import timedelta

from upcard.basics.times import now
from upcard.storage.models import Round


def give_full_time(round_: Round, seated_before: set[str]) -> None:
    """For the games that the bracket has just put in `round_`, beyond the pairs in `seated_before`."""
    week, clock = round_.week, round_.clock
    # With no game replaced, a new one may have been under way all along, at a table that was offline.
    if clock is None or week.status != "open" or not any(game.set_aside for game in round_.all_games):
        return
    under_way = seated_before | {
        scorecard.pair for scorecard in week.scorecards if scorecard.round == round_.number
    }
    fresh = [game for game in round_.games if game.pair not in under_way]
    if fresh and fresh == round_.games:
        round_.clock = None
        time_used = timedelta()
    else:
        time_used = timedelta(minutes=week.rules.game_minutes or 0) - (
            clock.ends_at - (clock.paused_at or now())
        )
    for game in fresh:
        game.extra_seconds = max(0, time_used.total_seconds())
