"""What the next draw goes by, and whether a movement still follows from the results."""

from collections.abc import Iterator

from upcard.basics.refusals import Conflict
from upcard.storage.models import Round
from upcard_engine import Seating, Side, Sides
from upcard_engine.draws import MOVEMENTS, Room
from upcard_engine.draws.movement import movers

from .night import Night
from .notices import Choice, Notice, dismissal


def room_for(night: Night, round_: Round, around: Seating) -> Room:
    week = night.week
    other_weeks = (each for each in week.league.weeks if each is not week and not each.playoff)
    counted = [
        each for each in other_weeks if each.status != "cancelled" and week.rules.seating == "no_repeats"
    ]
    kept = {sides.key for sides in around.tables}
    return Room(
        week.rules,
        sorted(around.seated.union(week.attendance)),
        tonight=[each.seating for each in week.rounds if each is not round_],
        other_nights=[each.seating for other in counted for each in other.rounds],
        last_round=_last_round(night, round_),
        around=around,
        tables_in_use=[game.table for game in round_.games if game.pair in kept],
    )


def check_results_are_in(night: Night, round_: Round) -> None:
    """Refuse to draw a movement ahead of a result, since it goes by who won."""
    if night.week.rules.seating not in MOVEMENTS:
        return
    for earlier in _before(night, round_):
        if unfinished := night.unfinished(earlier):
            wait = f"table {unfinished[0].table} has no result for game {earlier.number}"
        elif teams := night.unaccounted(earlier):
            wait = f"{night.week.league.names[teams[0]]} has no seat and no bye in game {earlier.number}"
        else:
            continue
        raise Conflict(f"Seats follow from the results, and {wait}.", code="waiting_for_results")


def who_moves(night: Night, round_: Round) -> list[int]:
    """Those whom the results so far send to another table for this round."""
    tables = _last_round(night, round_).values()
    return sorted(team for sides, winner in tables for team in movers(sides, winner, night.week.rules))


def movement_notices(night: Night) -> Iterator[Notice]:
    """Rounds whose seats no longer follow from the results. A correction never reseats one by itself."""
    week = night.week
    for round_ in week.rounds if week.status == "open" else ():
        if round_.movers is None or not (wrong := set(who_moves(night, round_)) - set(round_.movers)):
            continue
        key = f"movement_changed:{round_.number}:{hash(tuple(sorted(wrong)))}"
        message = (
            f"A result has changed since game {round_.number} was drawn, so other players would have moved."
        )
        redraw = Choice(f"Draw game {round_.number} again", "draw", {"redraw": True})
        played = any(night.judged(game).has_lines or game.ruling for game in round_.games)
        warning = " Drawing again sets aside the scores of the tables that change." if played else ""
        choices = (redraw, dismissal(key, "Keep the seats"))
        yield Notice(key, message + warning, round_.number, teams=tuple(sorted(wrong)), choices=choices)


def _before(night: Night, round_: Round) -> list[Round]:
    return [each for each in night.week.every_round if each.number < round_.number and each.games]


def _last_round(night: Night, round_: Round) -> dict[int, tuple[Sides, Side | None]]:
    """Each finished table of the round before, with its winner, where the seats follow from that."""
    before = _before(night, round_)
    if not before or night.week.rules.seating not in MOVEMENTS:
        return {}
    results = ((game, night.result(game)) for game in before[-1].games)
    return {game.table: (game.sides, result.winner) for game, result in results if result}
