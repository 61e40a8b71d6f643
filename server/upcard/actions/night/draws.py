"""The organizer's draw of a round, and changes to it that leave the other tables alone."""

from collections.abc import Collection, Mapping
from random import SystemRandom

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid
from upcard.basics.times import now, stamp
from upcard.basics.wording import listed
from upcard.state.drawing import check_results_are_in, room_for, who_moves
from upcard.state.night import Night
from upcard.state.unplaced import why_no_bye
from upcard.storage.models import Round
from upcard_engine import Seating, draws
from upcard_engine.seating import NOBODY_SEATED

from .attendance import begin, take_over
from .placing import put_aside
from .seating import seat
from .strays import clear_strays

Numbers = Mapping[str, int]  # of tables, by `Sides.key`


def draw_round(round_: Round, redraw: bool = False, around: bool = False) -> None:
    """Draw for the teams that are here. With `around`, those that already have a seat keep it."""
    week = round_.week
    _begin_drawing(round_)
    clear_strays(week)
    night = Night(week)
    kept = _seats_to_keep(round_) if around and not redraw else Seating(several_byes=week.rules.rotating)
    room = room_for(night, round_, kept)
    already_drawn = (round_.drawn and len(room.drawing) < room.rules.table_size) if around else round_.games
    if already_drawn and not redraw:
        raise Conflict(f"Game {round_.number} has already been drawn.", code="already_drawn")
    check_results_are_in(night, round_)
    drawn, movers = draws.draw_round(room, SystemRandom()), who_moves(night, round_)
    _seat_by_hand(round_, drawn.seating, drawn.seating.without(kept.seated), "Drew", drawn.numbers)
    round_.present, round_.absent, round_.movers = sorted(drawn.seating.seated), [], movers or None
    round_.draw = {
        "at": stamp(now()),
        "cards": [{"team": team, "card": card} for team, card in drawn.cards],
        "trade": drawn.trade and {"from": drawn.trade[0], "to": drawn.trade[1]},
    }


def record_draw(
    round_: Round, seating: Seating, redraw: bool = False, force: bool = False, numbers: Numbers | None = None
) -> None:
    """Take down a draw made with real cards, or part of one."""
    week = round_.week
    _begin_drawing(round_, seating)
    if round_.seating.clashes(seating):
        clear_strays(week)
    if redraw:
        round_.movers = None
        if not any(later.begun for later in week.rounds if later.number > round_.number):
            round_.present, round_.absent = week.attendance, []
    whole = seating if redraw else round_.seating.plus(seating)
    _check_byes(round_, whole.byes, force)
    if not whole.seated:
        take_over(week)  # or the autopilot would draw again
    _seat_by_hand(round_, whole, seating, "Recorded the draw for" if whole.seated else "Cleared", numbers)


def impose(round_: Round, seating: Seating, force: bool = False, numbers: Numbers | None = None) -> None:
    """Seat a table or give a bye, whoever was sitting there."""
    _begin_drawing(round_, seating)
    whole = round_.seating.imposing(seating)
    _check_byes(round_, whole.byes, force)
    names = listed(round_.week.league.team(team).name for team in sorted(seating.seated))
    what = f"Seated {names} in" if seating.tables else f"Gave {names} the bye in"
    _seat_by_hand(round_, whole, seating, what, numbers)


def swap(round_: Round, x: int, y: int, force: bool = False) -> None:
    _begin_drawing(round_)
    league = round_.week.league
    league.check_teams((x, y))
    swapped = round_.seating.swapping(x, y)
    _check_byes(round_, swapped.byes, force)
    numbers = {sides.key: game.table for sides, game in zip(swapped.tables, round_.games, strict=True)}
    _seat_by_hand(round_, swapped, Seating(), f"Swapped {league.names[x]} and {league.names[y]} in", numbers)


def mark_absent(round_: Round, team: int) -> None:
    """Note that a team did not play this round. The rest of its table must be seated again."""
    _begin_drawing(round_, Seating(bye=team))
    round_.absent = sorted({*round_.absent, team})
    name = round_.week.league.team(team).name
    if team in round_.seating.seated:
        seat(round_, round_.seating.without([team]))
        put_aside(round_, {team})
        round_.draw = None
    _record(round_, f"Marked {name} absent from")


def _seats_to_keep(round_: Round) -> Seating:
    """Its games, and as many of its byes as the count leaves over."""
    seating, week = round_.seating, round_.week
    not_playing = set(week.attendance).difference(seating.seated).union(seating.byes)
    return seating.without(seating.byes[len(not_playing) % week.rules.table_size :])


def _begin_drawing(round_: Round, seating: Seating = NOBODY_SEATED) -> None:
    week = round_.week
    begin(week)
    if week.playoff:
        raise Conflict("Playoff games come from the bracket, not from a draw.", code="playoff_week")
    week.league.check_teams(seating.seated)
    rotating = week.rules.rotating
    if any(len(side) != week.rules.side_size for sides in seating.tables for side in sides):
        why = "Each side of a table is two players." if rotating else "This league's teams have no partners."
        raise Invalid(why, code="wrong_partners")
    if len(seating.byes) > 1 and not rotating:
        raise Invalid("Only one team can have the bye.", code="too_many_byes")


def _check_byes(round_: Round, byes: Collection[int], force: bool) -> None:
    for team in () if force else byes:
        if team not in round_.byes and (forbidden := why_no_bye(round_.week, round_, team)):
            raise Conflict(forbidden, code="second_bye")


def _seat_by_hand(round_: Round, whole: Seating, named: Seating, what: str, numbers: Numbers | None) -> None:
    """Seat the `whole` round. What the organizer `named` no longer hangs on a scorecard that made it."""
    seat(round_, whole, numbers=numbers)
    keys = {sides.key for sides in named.tables}
    for game in round_.games:
        game.made_by_card = game.made_by_card and game.pair not in keys
    round_.set_byes(round_.byes, round_.byes_by_scorecard.difference(named.byes))
    round_.drawn, round_.draw = round_.begun, None
    _record(round_, what)


def _record(round_: Round, what: str) -> None:
    record(round_.week.league, f"{what} game {round_.number} of {round_.week.name}.")
