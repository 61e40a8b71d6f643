"""The organizer's draw of a round, and changes to it that leave the other tables alone."""

from random import SystemRandom

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict
from upcard.basics.times import now, stamp
from upcard.basics.wording import listed
from upcard.state.night import byes
from upcard.state.unplaced import why_no_bye
from upcard.storage.models import Round
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Score, Seating
from upcard_engine.draw import draw

from .attendance import begin
from .placing import put_aside
from .rulings import rule_for_pair
from .seating import seat
from .strays import clear_strays


def draw_round(round_: Round, redraw: bool = False, around: bool = False) -> None:
    """Draw for the teams that are here. With `around`, those that already have a seat keep it."""
    week = round_.week
    _begin_drawing(round_)
    clear_strays(week)
    kept = _seats_to_keep(round_) if around and not redraw else Seating()
    drawing = [team for team in week.attendance if team not in kept.seated]
    already_drawn = (round_.drawn and len(drawing) < 2) if around else round_.games
    if already_drawn and not redraw:
        raise Conflict(f"Game {round_.number} has already been drawn.", code="already_drawn")
    drawn = draw(week.attendance, byes(week, besides=round_), SystemRandom(), kept)
    _seat_by_hand(round_, drawn.seating, drawn.seating.without(kept.seated), "Drew")
    round_.present, round_.absent = sorted(drawn.seating.seated), []
    round_.draw = {
        "at": stamp(now()),
        "cards": [{"team": team, "card": card} for team, card in drawn.cards],
        "trade": drawn.trade and {"from": drawn.trade[0], "to": drawn.trade[1]},
    }


def record_draw(round_: Round, seating: Seating, redraw: bool = False, force: bool = False) -> None:
    """Take down a draw made with real cards, or part of one."""
    week = round_.week
    _begin_drawing(round_, seating)
    if round_.seating.clashes(seating):
        clear_strays(week)
    if redraw and not any(later.begun for later in week.rounds if later.number > round_.number):
        round_.present, round_.absent = week.attendance, []
    whole = seating if redraw else round_.seating.plus(seating)
    _check_bye(round_, seating.bye, force)
    _seat_by_hand(round_, whole, seating, "Recorded the draw for" if whole.seated else "Cleared")


def impose(round_: Round, seating: Seating, force: bool = False) -> None:
    """Seat a pair or give the bye, whoever was sitting there."""
    _begin_drawing(round_, seating)
    _check_bye(round_, seating.bye, force)
    names = listed(round_.week.league.names[team] for team in sorted(seating.seated))
    what = f"Seated {names} in" if seating.pairs else f"Gave {names} the bye in"
    _seat_by_hand(round_, round_.seating.imposing(seating), seating, what)


def pair(round_: Round, a: int, b: int, score: Score | None = None) -> None:
    """Seat two teams together, with their score if they have already played."""
    impose(round_, Seating(((a, b),)))
    if score is not None:
        rule_for_pair(round_, a, b, score)


def swap(round_: Round, x: int, y: int, force: bool = False) -> None:
    _begin_drawing(round_)
    league = round_.week.league
    league.check_teams((x, y))
    swapped = round_.seating.swapping(x, y)
    _check_bye(round_, swapped.bye, force)
    _seat_by_hand(round_, swapped, Seating(), f"Swapped {league.names[x]} and {league.names[y]} in")


def mark_absent(round_: Round, team: int) -> None:
    """The team did not play this round. Any opponent it had is left to be seated again."""
    _begin_drawing(round_, Seating(bye=team))
    round_.absent = sorted({*round_.absent, team})
    name = round_.week.league.names[team]
    if team in round_.seating.seated:
        seat(round_, round_.seating.without([team]))
        put_aside(round_, {team})
        round_.draw = None
    _record(round_, f"Marked {name} absent from")


def _seats_to_keep(round_: Round) -> Seating:
    """Its games, and its bye unless that would leave another team with no opponent."""
    seating = round_.seating
    unseated = set(round_.week.attendance) - seating.seated
    return Seating(seating.pairs) if len(unseated) % 2 else seating


def _begin_drawing(round_: Round, seating: Seating | None = None) -> None:
    begin(round_.week)
    if round_.week.playoff:
        raise Conflict("Playoff games come from the bracket, not from a draw.", code="playoff_week")
    round_.week.league.check_teams(seating.seated if seating else ())


def _check_bye(round_: Round, team: int | None, force: bool) -> None:
    if team is None or team == round_.bye or force:
        return
    if forbidden := why_no_bye(round_.week, round_, team):
        raise Conflict(forbidden, code="second_bye")


def _seat_by_hand(round_: Round, whole: Seating, named: Seating, what: str) -> None:
    """What the organizer has `named` no longer depends on the scorecard that may have made it."""
    seat(round_, whole)
    pairs = {pair_key(a, b) for a, b in named.pairs}
    for game in round_.games:
        game.made_by_card = game.made_by_card and game.pair not in pairs
    round_.bye_made_by_card = round_.bye_made_by_card and named.bye is None
    round_.drawn, round_.draw = round_.begun, None
    _record(round_, what)


def _record(round_: Round, what: str) -> None:
    record(round_.week.league, f"{what} game {round_.number} of week {round_.week.number}.")
