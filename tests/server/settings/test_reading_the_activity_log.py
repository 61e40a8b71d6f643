from tests.support.signing_in import co_organizer
from upcard.api import activity


def test_it_says_who_changed_what_and_when(league, night, clock):
    sam = co_organizer(league, "Sam")
    clock.advance(minutes=5)
    sam.post(f"{night.path}/cancel")

    newest = league.api.get(f"{league.path}/activity")["activity"][0]

    assert newest == {"at": "2027-01-12T00:05:00Z", "who": "Sam", "what": "Canceled week 1."}


def test_one_night_of_rotating_partners_has_no_week_and_no_team(new_league):
    players = {name: [name] for name in "ABCD"}
    league = new_league(players, partners="rotating", regular_weeks=1, games_per_night=1)
    night = league.night()
    night.check_in("ABCD")
    night.draw(1)

    log = [entry["what"] for entry in league.api.get(f"{league.path}/activity")["activity"]]

    assert log[:2] == ["Drew game 1 of the night.", "Checked in 4 players for the night."]


def test_it_comes_in_pages_and_holds_one_league(new_league, monkeypatch):
    monkeypatch.setattr(activity, "ENTRIES_A_PAGE", 2)
    league = new_league(["A", "B", "C"])
    new_league("Z")

    first = league.api.get(f"{league.path}/activity")
    second = league.api.get(f"{league.path}/activity?before={first['older']}")

    assert [entry["what"] for entry in first["activity"] + second["activity"]] == [
        "Added the team C.",
        "Added the team B.",
        "Added the team A.",
        "Set up Test League.",
    ]
    assert second["older"] is None
