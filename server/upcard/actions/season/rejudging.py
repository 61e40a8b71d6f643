"""Putting a week that has been played under other rules."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import select, tuple_

from upcard.actions.activity import record
from upcard.basics.pacing import paced
from upcard.state.judged_game import HeldScorecard
from upcard.state.night import Night
from upcard.storage.database import db
from upcard.storage.models import Game, Scorecard, ScorecardVersion, Week
from upcard_engine import Rules
from upcard_engine.loners import loners
from upcard_engine.reasons import counted
from upcard_engine.verdicts import rejudged

GAMES_NAMED = 4


def rejudge(week: Week, rules: Rules) -> list[str]:
    """Change the week's rules, and say what that does to its games."""
    if rules == week.rules:
        return []
    before = Night(week)
    results = {game.id: before.result(game) for game in paced(before.games)}
    week.rules = rules
    cut_short = set(_fix_again(Night(week)) if week.status == "closed" else ())

    night = Night(week)
    serious, rescored = [], 0
    for game in paced(night.games):
        was, now = results[game.id], night.result(game)
        if was == now and game not in cut_short:
            continue
        title = f"{week.name.capitalize()}, {game.title}"
        if game in cut_short and was:
            serious.append(f"{title} would not have been over yet, so it keeps its result, {was.score}.")
            record(week.league, f"{title} keeps its result: under the new rules it was not over.", game.id)
        elif was and not now:
            serious.append(f"{title} would no longer be finished.")
        elif was and now and was.tie != now.tie:
            serious.append(f"{title} would {'' if now.tie else 'no longer '}be a tie, at {now.score}.")
        elif was and now and was.winner != now.winner:
            serious.append(f"{title} would have the other winner: {now.score}, instead of {was.score}.")
        else:
            rescored += bool(was and now and was.score != now.score)
    if len(serious) > GAMES_NAMED + 1:
        more = len(serious) - GAMES_NAMED
        serious[GAMES_NAMED:] = [f"{more} more games of {week.name} would be cut short or overturned."]
    if rescored:
        serious.append(f"In {week.name}, {counted(rescored, 'game')} would have another score.")
    return serious


def _fix_again(night: Night) -> Iterator[Game]:
    """Yields the games that the new rules leave unfinished. Nobody can play those on, so they stand."""
    for game in paced(night.games):
        if game.fixed is None:
            continue
        judged = night.judged(game)
        if judged.seen != game.reviewed:
            judged = replace(judged, all_scorecards=_scorecards_at_closing(game))
        played = judged.played
        if result := rejudged(played, night.week.game_rules, game.fixed):
            game.fixed = result
            if played.official and game.ruling is None:
                game.fix_loners(loners(played.official, game.sides))
        elif game.ruling is None:
            yield game


def _scorecards_at_closing(game: Game) -> list[HeldScorecard]:
    """The scorecards that the night closed with: a change of rules must not let a late one count."""
    query = (
        select(Scorecard.key, ScorecardVersion.contents, ScorecardVersion.received_at)
        .join(ScorecardVersion)
        .where(Scorecard.league_id == game.round.week.league_id)
        .where(tuple_(Scorecard.key, ScorecardVersion.version).in_(list(game.reviewed.items())))
    )
    return [HeldScorecard(*row) for row in db.session.execute(query)]
