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


def test_each_change_has_a_higher_sequence(league):
    sequences = [events(league)[0]["sequence"]]
    for method, path, body in [
        ("PATCH", league.path, {"name": "Renamed"}),
        ("POST", f"{league.night(1).path}/move", {"date": "2027-01-12"}),
        ("POST", f"{league.night(1).path}/cancel", {}),
        ("POST", f"{league.night(1).path}/restore", {}),
    ]:
        league.api.ok(method, path, body)
        sequences.append(events(league)[0]["sequence"])

    assert sequences == sorted(set(sequences))


def test_a_league_of_the_same_name_on_another_install_has_other_ids(league, install):
    twin = install.league()
    assert twin.slug == league.slug
    assert events(twin)[0]["uid"] != events(league)[0]["uid"]


def test_a_night_with_a_start_time_lasts_as_long_as_its_games(league):
    league.api.ok("PATCH", league.path, {"start_time": "19:00"})
    first = events(league)[0]
    assert (str(first.start), str(first.end)) == ("2027-01-11 19:00:00-05:00", "2027-01-11 21:00:00-05:00")
