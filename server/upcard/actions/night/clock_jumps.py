"""When the server's clock jumps: noting which game clocks it has put out, and moving them to match."""

import secrets
from datetime import datetime, timedelta
from typing import Any

from flask import current_app
from sqlalchemy import select

from upcard.actions.activity import record
from upcard.actions.leagues import changing
from upcard.basics.clock_watch import SMALLEST_JUMP, ClockWatch, Jump
from upcard.basics.refusals import Conflict
from upcard.basics.times import now, stamp
from upcard.state.judged_game import JudgedGame
from upcard.state.night import Night
from upcard.state.night_notices import clock_jump_key
from upcard.storage.columns import ClockJump
from upcard.storage.database import db, snapshot
from upcard.storage.models import Game, League, Week

from .clocks import withdraw_acceptances
from .scorecards import deliver


def watch_the_clock() -> None:
    """Note a jump of the clock, with the game clocks as it found them. Call it before all else."""
    watch: ClockWatch = current_app.extensions["upcard.clock_watch"]
    if (jump := watch.look()) is None:
        return
    with snapshot():
        slugs = db.session.scalars(
            select(League.slug).join(Week).where(Week.status == "open").distinct()
        ).all()
    for slug in slugs:
        with changing(slug) as league:
            for week in league.weeks:
                if week.status == "open" and not _already_noted(week, jump):
                    week.clock_jumps = [*week.clock_jumps, _what_it_puts_out(Night(week), jump)]


def repair(week: Week, number: int) -> None:
    """Give every game the time that it really had."""
    week.check_open()
    if number > len(week.clock_jumps) or clock_jump_key(number) in week.dismissed:
        raise Conflict("No such jump of the clock is waiting to be put right.", code="nothing_to_repair")
    week.dismissed = [*week.dismissed, clock_jump_key(number)]
    jump, night = week.clock_jumps[number - 1], Night(week)

    # A clock that has since been started afresh is right as it is.
    rounds = [
        round_
        for round_ in week.rounds
        if round_.clock
        and (was := jump.clocks.get(round_.number))
        and was.started_at == round_.clock.started_at
    ]
    own_clocks = [game for game in night.games if game.id in jump.games and game.round.clock is None]
    copies = []
    if jump.size > timedelta():
        for game in own_clocks:
            game.extra_seconds += jump.size.total_seconds()
    else:
        games = [*own_clocks, *(game for round_ in rounds for game in round_.games)]
        copies = [(game, _retimed(night.judged(game), jump)) for game in games]
    for round_ in rounds:
        round_.clock = jump.clocks[round_.number].shifted(jump.size)
    for game, copy in copies:
        if copy:
            _file(game, copy)
    for round_ in week.rounds:
        withdraw_acceptances(round_)
    record(week.league, f"Put the clocks of {week.name} right after the server's clock jumped.")


def _already_noted(week: Week, jump: Jump) -> bool:
    """Whether another worker has seen this jump first."""
    since = jump.last_looked + jump.size
    return any(each.at >= since and abs(each.size - jump.size) < SMALLEST_JUMP for each in week.clock_jumps)


def _what_it_puts_out(night: Night, jump: Jump) -> ClockJump:
    def is_put_out(deadline: datetime | None) -> bool:
        """Going forward cuts short only the clocks that were running. Going back upsets them all."""
        return jump.size < timedelta() or (deadline is not None and deadline > jump.last_looked)

    rounds = night.week.rounds
    clocks = {each.number: each.clock for each in rounds if each.clock and is_put_out(each.clock.deadline)}
    own = {game.id: night.judged(game).deadline for game in night.games if game.round.clock is None}
    games = [game for game, deadline in own.items() if deadline and is_put_out(deadline)]
    return ClockJump(jump.noticed, jump.size, clocks, games)


def _retimed(judged: JudgedGame, jump: ClockJump) -> dict[str, Any] | None:
    """A scorecard to replace the game's own, whose hands from before a jump back would all seem late."""
    official, clock = judged.played.official, judged.setting.clock
    if official is None or judged.locked:
        return None
    contents = next(
        scorecard.contents for scorecard in judged.scorecards if scorecard.key == official.card.id
    )
    began = clock.started_at if clock else min(_own_starts(judged))

    def moved(written: str) -> str:
        at = datetime.fromisoformat(written)
        is_since_the_jump = jump.at <= at <= now() and at < began
        return written if is_since_the_jump else stamp(at + jump.size)

    def retimed(lines: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [{**line, "at": moved(line["at"])} for line in lines]

    return {
        **contents,
        "version": 1,
        "seen": judged.seen,
        "started_at": None if clock else stamp(began + jump.size),
        "lines": retimed(contents["lines"]),
        "struck": retimed(contents["struck"]),
        "done": judged.played.done,
    }


def _own_starts(judged: JudgedGame) -> list[datetime]:
    starts = (scorecard.contents.get("started_at") for scorecard in judged.scorecards)
    return [datetime.fromisoformat(start) for start in starts if start]


def _file(game: Game, contents: dict[str, Any]) -> None:
    overturned = game.overturned
    db.session.flush()
    deliver(
        game.round.week.league.slug, secrets.token_urlsafe(16), contents, "Upcard, after its clock jumped"
    )
    db.session.expire_all()  # scorecards are stored behind the ORM's back
    game.overturned = overturned  # no second phone has changed anything
