"""The league's nights, for players' calendars."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from upcard.basics.times import now
from upcard.storage.models import League, Week

REFRESH = timedelta(hours=12)
A_YEAR = timedelta(days=366)
UNTIMED_GAME_MINUTES = 30


def as_calendar(league: League, public_page: str | None) -> bytes:
    calendar = Calendar(version="2.0", prodid="-//Upcard//League nights//EN")
    calendar.add("x-wr-calname", league.name)
    calendar.add("x-wr-timezone", league.timezone)
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    for week in league.weeks:
        calendar.add_component(_event(week, public_page))
    calendar.add_missing_timezones(league.first_night - A_YEAR, league.weeks[-1].date + A_YEAR)
    return bytes(calendar.to_ical())


def _event(week: Week, public_page: str | None) -> Event:
    """Its id stays when it moves, so calendars move it too."""
    league, canceled = week.league, week.status == "cancelled"
    which = "playoffs" if week.playoff else f"week {week.number}"
    title = league.name if league.is_single_night else f"{league.name}: {which}"
    event = Event()
    event.add("uid", f"{league.slug}-week-{week.number}@{league.calendar_id}")
    event.add("sequence", league.calendar_edition)
    event.add("dtstamp", now())
    start, end = _hours(week)
    event.add("dtstart", start)
    event.add("dtend", end)
    event.add("summary", f"{title} (canceled)" if canceled else title)
    event.add("status", "CANCELLED" if canceled else "CONFIRMED")
    event.add("transp", "TRANSPARENT")
    if public_page:
        event.add("url", public_page)
    return event


def _hours(week: Week) -> tuple[date, date]:
    """From its start until its games should be over, or all day if it has no start time."""
    if week.starts is None:
        return week.date, week.date + timedelta(days=1)
    rules, start = week.rules, datetime.combine(week.date, week.starts, ZoneInfo(week.league.timezone))
    game = (rules.game_minutes or UNTIMED_GAME_MINUTES) + rules.break_minutes
    return start, start + timedelta(minutes=game * rules.games_per_night)
