from upcard.access.actors import Who
from upcard.actions.leagues import reading
from upcard.actions.night import clocks, draws
from upcard.actions.previews import Change
from upcard.actions.season.paper import PaperGame
from upcard.state.night import Night
from upcard.storage.scorecard_json import read_sides
from upcard_engine import Seating, Sides

from .addresses import ROUND
from .routing import route
from .schemas.rounds import ClockActionSchema, NewDrawSchema, RoundSchema, SeatingSchema
from .views import View
from .views.weeks import round_view


@route("POST", f"{ROUND}/draw", Who.ORGANIZER, body=NewDrawSchema, answer=RoundSchema)
def draw_round(slug: str, week: int, round: int, body: View, change: Change) -> View:
    """Draw for opponents, or record a draw made by hand."""
    with change.making() as league:
        round_ = league.week(week).round(round)
        if "pairs" in body or "tables" in body or body["bye"] or body["byes"]:
            tables = [(read_sides(table), table["table"]) for table in body.get("tables", ())]
            byes = body["byes"] or ([body["bye"]] if body["bye"] else [])
            seating = Seating(body.get("pairs", ()), tables=(sides for sides, _ in tables), byes=byes)
            numbers = {sides.key: number for sides, number in tables if number}
            draws.record_draw(round_, seating, body["redraw"], body["force"], numbers)
        else:
            change.at_risk = [game.id for game in round_.games if body["redraw"]]
            draws.draw_round(round_, body["redraw"], body["around"])
    return _read_round(slug, week, round)


@route("POST", f"{ROUND}/seating", Who.ORGANIZER, body=SeatingSchema, answer=RoundSchema)
def change_seating(slug: str, week: int, round: int, body: View, change: Change) -> View:
    """Seat a pair, swap two teams, give the bye or mark a team absent, leaving the other tables alone."""
    with change.making() as league:
        round_ = league.week(week).round(round)
        match body:
            case {"action": "pair", "teams": [a, b]}:
                sides = Sides.of(a, b, *(body["partners"] or ()))
                numbers = {sides.key: body["table"]} if body["table"] else {}
                draws.impose(round_, Seating.of(sides), numbers=numbers)
                if "score" in body:
                    PaperGame(sides, body["score"], body["winner"], body["loners"]).rule(round_)
            case {"action": "swap", "teams": [x, y]}:
                draws.swap(round_, x, y, body["force"])
            case {"action": "bye", "team": team}:
                draws.impose(round_, Seating(bye=team), body["force"])
            case {"action": "absent", "team": team}:
                draws.mark_absent(round_, team)
    return _read_round(slug, week, round)


@route("POST", f"{ROUND}/clock", Who.ORGANIZER, body=ClockActionSchema, answer=RoundSchema)
def run_clock(slug: str, week: int, round: int, body: View, change: Change) -> View:
    """Start, pause, resume, end or reset the room's clock, or add minutes for all or for one table."""
    with change.making() as league:
        round_ = league.week(week).round(round)
        match body["action"]:
            case "start":
                clocks.start(round_, body["at"])
            case "add":
                clocks.add(round_, body["minutes"], body["game"])
            case "pause":
                clocks.pause(round_)
            case "resume":
                clocks.resume(round_)
            case "end":
                clocks.end(round_)
            case "reset":
                clocks.reset(round_)
    return _read_round(slug, week, round)


def _read_round(slug: str, week: int, number: int) -> View:
    with reading(slug) as league:
        night = Night(league.week(week))
        return round_view(night, night.week.round_to_read(number))
