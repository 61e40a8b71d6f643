from flask import Response

from upcard.access.actors import Who
from upcard.actions.leagues import reading
from upcard.basics.page_addresses import league_page, works_anywhere
from upcard.exports.chat_message import chat_message
from upcard.exports.csv_file import as_csv
from upcard.exports.sheets import SHEETS, workbook_sheets
from upcard.state.season import Season

from .addresses import LEAGUE
from .browsers import site
from .routing import route
from .schemas.calendar import MessageSchema
from .views import View

CSV = "text/csv"
ICS = "text/calendar"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@route("GET", f"{LEAGUE}/weekly-winners.csv", Who.ANYONE, answer=CSV)
def export_weekly_winners(slug: str) -> Response:
    """A row for each closed regular week."""
    return _csv(slug, "weekly-winners")


@route("GET", f"{LEAGUE}/standings.csv", Who.ANYONE, answer=CSV)
def export_standings(slug: str) -> Response:
    """A row for each team, in the season's order."""
    return _csv(slug, "standings")


@route("GET", f"{LEAGUE}/games.csv", Who.ANYONE, answer=CSV)
def export_games(slug: str) -> Response:
    """A row for each game and each bye."""
    return _csv(slug, "games")


@route("GET", f"{LEAGUE}/hands.csv", Who.ANYONE, answer=CSV)
def export_hands(slug: str) -> Response:
    """A row for each line of each game's scorecard."""
    return _csv(slug, "hands")


# It holds nothing private, but it is slow to build, so strangers may not ask for it.
@route("GET", f"{LEAGUE}/season.xlsx", Who.ORGANIZER, answer=XLSX)
def export_workbook(slug: str) -> Response:
    """All four sheets in one workbook."""
    from upcard.exports.workbook import as_workbook  # openpyxl is large, and seldom needed

    with reading(slug) as league:
        title, sheets = league.name, workbook_sheets(Season(league))
    return _download(as_workbook(title, sheets), XLSX, f"{slug}.xlsx")


@route("GET", f"{LEAGUE}/calendar.ics", Who.ANYONE, answer=ICS)
def export_calendar(slug: str) -> Response:
    """A feed of the league's nights, to subscribe to."""
    from upcard.exports.calendar_feed import as_calendar  # icalendar is large, and seldom needed

    with reading(slug) as league:
        return _download(as_calendar(league, _public_page(slug)), ICS, f"{slug}.ics")


@route("GET", f"{LEAGUE}/message", Who.ANYONE, answer=MessageSchema)
def export_message(slug: str) -> View:
    """For the group chat: the latest winner and why, the standings and the next date."""
    with reading(slug) as league:
        return {"text": chat_message(Season(league), _public_page(slug))}


def _public_page(slug: str) -> str | None:
    """The link for reading at home: none, if it works only in the bar."""
    return league_page(site(), slug) if works_anywhere(site()) else None


def _csv(slug: str, name: str) -> Response:
    with reading(slug) as league:
        sheet = SHEETS[name](Season(league))
    return _download(as_csv(sheet), CSV, f"{slug}-{name}.csv")


def _download(content: bytes, mimetype: str, filename: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{filename}"', "Cache-Control": "no-cache"}
    return Response(content, mimetype=mimetype, headers=headers)
