from datetime import date

from icalendar import Calendar


def events(league):
    answer = league.api.holding(None).call("GET", f"{league.path}/calendar.ics")
    assert answer.headers["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(answer.content).walk("VEVENT")


def test_each_night_is_an_all_day_event_and_the_name_stays_text(new_league):
    name = "Zoë's; pub, END:VEVENT 🃏"
    league = new_league("", name=name, regular_weeks=1)

    assert [(event["summary"], event.start, event.end) for event in events(league)] == [
        (f"{name}: week 1", date(2027, 1, 11), date(2027, 1, 12)),
        (f"{name}: playoffs", date(2027, 1, 18), date(2027, 1, 19)),
    ]


def test_a_moved_or_cancelled_night_is_still_the_same_event(league):
    ids = [event["uid"] for event in events(league)]
    league.api.post(f"{league.night(1).path}/move", {"date": "2027-01-13"})
    league.api.post(f"{league.night(2).path}/cancel")

    after = events(league)

    assert [event["uid"] for event in after] == ids
    assert len(set(ids)) == 6
    assert (after[0].start, after[0]["status"], after[1]["status"]) == (
        date(2027, 1, 13),
        "CONFIRMED",
        "CANCELLED",
    )
