"""What stands between a night and its closing, and what should give the organizer pause."""

from collections.abc import Iterator

from upcard.storage.models import Game

from .game_notices import GameNotices, acceptance
from .night import Night
from .night_notices import high_card_notices, night_notices, silent_round_notice, unaccounted_notices
from .notices import Notice

WHAT_IT_WAITS_FOR = {
    "waiting": ("unfinished", "has no score"),
    "playing": ("unfinished", "is still being played"),
    "tiebreak": ("unfinished", "is tied, and waits for its tie-break hand"),
    "time_up": ("time_up", "ran out of time, and the table has not confirmed the score"),
    "disputed": ("disputed", "has scorecards that disagree"),
}


def obstacles(night: Night) -> list[Notice]:
    """All that keeps the night from closing."""
    week = night.week
    if week.status != "open":
        return [Notice("week_closed", week.why_not_open, blocks_close=True)]
    if not any(round_.begun for round_ in week.rounds):
        message = "Nothing has been played. If the night is off, cancel it instead."
        return [Notice("unfinished", message, blocks_close=True)]
    found = [notice for game in night.games for notice in _game_obstacles(night, game)]
    found += [notice for round_ in week.every_round for notice in unaccounted_notices(night, round_)]
    # A tie means nothing until every result is in.
    return found or list(high_card_notices(night))


def doubts(night: Night) -> list[Notice]:
    """What does not keep the night from closing, but could mean that it closes on the wrong winner."""
    if night.week.status != "open":
        return []
    silent = [
        silent_round_notice(night, round_)
        for round_ in night.week.every_round
        if (round_.clock or round_.drawn) and not any(map(night.heard_from, round_.games))
    ]
    told = (notice for notice in night_notices(night) if notice.kind != "silent_round")
    return silent + [notice for notice in told if not notice.blocks_close]


def sentences_by_kind(night: Night, found: list[Notice]) -> dict[str, list[str]]:
    """The obstacles as a refusal to close lists them, with the tables that have sent nothing at all."""
    sentences: dict[str, list[str]] = {}
    for notice in found:
        kind = "disputed" if notice.kind == "unsure_time" else notice.kind
        sentences.setdefault(kind, []).append(notice.message)
    if silent := [game for game in night.games if not night.heard_from(game)]:
        sentences["silent"] = [f"Nothing has been heard from {game.title}." for game in silent]
    return sentences


def _game_obstacles(night: Night, game: Game) -> Iterator[Notice]:
    judged = night.judged(game)
    blocking = [notice for notice in GameNotices(night, game) if notice.blocks_close]
    if judged.status == "final":
        yield from blocking
        return
    kind, state = WHAT_IT_WAITS_FOR[judged.status]
    choices = next((notice.choices for notice in blocking if notice.kind == kind), ())
    if kind == "time_up":
        choices = (acceptance(judged.score),)
    message, teams = f"{game.title} {state}.", game.sides.members
    yield Notice(f"{kind}:{game.id}", message, game.round.number, game.id, teams, True, choices)
