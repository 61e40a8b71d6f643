from flask import Response

from upcard.access.actors import Who
from upcard.actions.leagues import changing, reading
from upcard.actions.night import attendance, autopilot, clashes, clock_jumps, closing
from upcard.actions.previews import Change
from upcard.actions.season.card_draws import draw_for_week, take_back
from upcard.backups.shelf import shelve_closed_night

from .addresses import WEEK
from .published import tagged
from .routing import route
from .schemas.standings import NewCardDrawSchema
from .schemas.weeks import (
    AttendanceChangeSchema,
    AttendanceSchema,
    AutopilotSchema,
    ClockRepairSchema,
    ClosingCheckSchema,
    ClosingSchema,
    DismissalSchema,
    GameChoiceSchema,
    WeekSchema,
)
from .views import View
from .views.weeks import closing_view, week_view

CLASHING_SCORECARD = f"{WEEK}/scorecards/<card>"


@route("GET", WEEK, Who.ANYONE, answer=WeekSchema)
def read_week(slug: str, week: int) -> Response:
    """A night: its rounds, its standings, and what needs the organizer."""
    return tagged(slug, f"week-{week}", lambda league: week_view(league.week(week)))


@route("PUT", f"{WEEK}/attendance", Who.ORGANIZER, body=AttendanceSchema, answer=WeekSchema)
def check_in(slug: str, week: int, body: View) -> Response:
    """Say which teams are here now. Until then, all are."""
    with changing(slug) as league:
        attendance.check_in(league.week(week), body["teams"])
    return read_week(slug, week)


@route("PATCH", f"{WEEK}/attendance", Who.ORGANIZER, body=AttendanceChangeSchema, answer=WeekSchema)
def change_attendance(slug: str, week: int, body: View) -> Response:
    """Check some teams in or out, leaving the rest. The first arrivals before play start the list."""
    with changing(slug) as league:
        attendance.note_comings_and_goings(league.week(week), **body)
    return read_week(slug, week)


@route("PUT", f"{WEEK}/autopilot", Who.ORGANIZER, body=AutopilotSchema, answer=WeekSchema)
def switch_autopilot(slug: str, week: int, body: View) -> Response:
    """Let Upcard draw and start each round after the first, or hold it. It never rules or closes."""
    with changing(slug) as league:
        autopilot.switch(league.week(week), body["on"])
    return read_week(slug, week)


@route("POST", f"{WEEK}/card-draws", Who.ORGANIZER, body=NewCardDrawSchema, answer=WeekSchema)
def draw_for_the_prize(slug: str, week: int, body: View, change: Change) -> Response:
    """Part the teams that are tied for the week's prize."""
    with change.making() as league:
        draw_for_week(league.week(week), body["cards"])
    return read_week(slug, week)


@route("DELETE", f"{WEEK}/card-draws/<number:draw>", Who.ORGANIZER, answer=WeekSchema)
def take_back_prize_draw(slug: str, week: int, draw: int, change: Change) -> Response:
    """Void a mistyped high-card draw, by its number, so that the right cards can be recorded."""
    with change.making() as league:
        take_back(league.week(week), draw)
    return read_week(slug, week)


@route("GET", f"{WEEK}/closing", Who.ORGANIZER, answer=ClosingCheckSchema)
def read_closing(slug: str, week: int) -> View:
    """What keeps the night from closing, what is doubtful, and who would win."""
    with reading(slug) as league:
        return closing_view(league.week(week))


@route("POST", f"{WEEK}/close", Who.ORGANIZER, body=ClosingSchema, answer=WeekSchema)
def close_week(slug: str, week: int, body: View) -> Response:
    """Fix the night's results. What this accepts stays accepted, even if it answers 409."""
    with changing(slug) as league:
        closing.close(league.week(week), body["accept_time_up"], body["accept_absences"])
    shelve_closed_night()
    return read_week(slug, week)


@route("POST", f"{WEEK}/reopen", Who.ORGANIZER, answer=WeekSchema)
def reopen_week(slug: str, week: int, change: Change) -> Response:
    """Let scorecards count again, wherever there is no ruling."""
    with change.making() as league:
        closing.reopen(league.week(week))
    return read_week(slug, week)


@route("POST", f"{WEEK}/clock-repairs", Who.ORGANIZER, body=ClockRepairSchema, answer=WeekSchema)
def repair_clocks(slug: str, week: int, body: View, change: Change) -> Response:
    """After the server's clock has jumped, give every game the time that it really had."""
    with change.making() as league:
        clock_jumps.repair(league.week(week), body["jump"])
    return read_week(slug, week)


@route("POST", f"{WEEK}/dismissals", Who.ORGANIZER, body=DismissalSchema, answer=WeekSchema)
def dismiss_notice(slug: str, week: int, body: View) -> Response:
    """Take an entry off `needs_attention`, by its key."""
    with changing(slug) as league:
        clashes.dismiss(league.week(week), body["key"])
    return read_week(slug, week)


@route("POST", f"{CLASHING_SCORECARD}/seat", Who.ORGANIZER, answer=WeekSchema)
def seat_scorecard(slug: str, week: int, card: str, change: Change) -> Response:
    """Give a clashing or late scorecard the game, or the bye, that it names."""
    with change.making() as league:
        clashes.seat_scorecard(league.week(week), card)
    return read_week(slug, week)


@route("POST", f"{CLASHING_SCORECARD}/use", Who.ORGANIZER, body=GameChoiceSchema, answer=WeekSchema)
def use_scorecard(slug: str, week: int, card: str, body: View, change: Change) -> Response:
    """Rule a game by the score of a scorecard that named the wrong opponent."""
    with change.making() as league:
        clashes.use_scorecard(league.week(week), card, body["game"])
    return read_week(slug, week)
