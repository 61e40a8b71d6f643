"""The league's nights, for players' calendars."""

from datetime import timedelta

from icalendar import Calendar, Event

from upcard.basics.times import now
from upcard.storage.models import League, Week

REFRESH = timedelta(hours=12)


def as_calendar(league: League, public_page: str) -> bytes:
    calendar = Calendar(version="2.0", prodid="-//Upcard//League nights//EN")
    calendar.add("x-wr-calname", league.name)
    calendar.add("x-wr-timezone", league.timezone)
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    for week in league.weeks:
        calendar.add_component(_event(week, public_page))
    return bytes(calendar.to_ical())


def _event(week: Week, public_page: str) -> Event:
    """All day, since a league has no set hour. Its id stays when it moves, so calendars move it too."""
    league, canceled = week.league, week.status == "cancelled"
    title = f"{league.name}: {'playoffs' if week.playoff else f'week {week.number}'}"
    event = Event()
    event.add("uid", f"{league.slug}-week-{week.number}@upcard")
    event.add("dtstamp", now())
    event.add("dtstart", week.date)
    event.add("dtend", week.date + timedelta(days=1))
    event.add("summary", f"{title} (canceled)" if canceled else title)
    event.add("status", "CANCELLED" if canceled else "CONFIRMED")
    event.add("transp", "TRANSPARENT")
    event.add("url", public_page)
    return event
