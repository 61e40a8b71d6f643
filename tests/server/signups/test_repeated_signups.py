"""Nobody is counted twice, within a list or against the roster."""

from tests.support.signups import read, singles, skipped, teams
from upcard.signups.shapes import Entry, Person
from upcard.signups.teaming import Roster

HEADER = "Team,Name,Partner,Email\n"


def test_both_partners_sign_up_and_each_adds_what_the_other_left_out():
    reading = read(HEADER + ",Nia Okafor,Tom,nia@example.org\nAces,Tom Brandt,nia o.,tom@example.org")
    assert reading.teams[0].team == "Aces"
    assert reading.teams[0].people == (
        Person("Nia Okafor", "nia@example.org"),
        Person("Tom Brandt", "tom@example.org"),
    )
    assert skipped(reading) == {3: "The same two players signed up on row 2."}


def test_a_single_whom_a_partner_signs_up_later_is_no_single():
    reading = read(HEADER + ",Ida Wolfe,TBD,ida@example.org\nAces,Ben Sato,Ida Wolfe,")
    assert (singles(reading), skipped(reading)) == ([], {2: "Ida Wolfe is already in “Aces” (row 3)."})


def test_a_single_who_signs_up_twice():
    reading = read(HEADER + ",Zoé Roy,,\n,zoe roy,,")
    assert (singles(reading), skipped(reading)) == (["Zoé Roy"], {3: "zoe roy signed up on row 2."})


def test_two_singles_who_both_put_solo_are_not_partners():
    assert singles(read(HEADER + "Solo,Al,,\nsolo,Bea,,\nTBD,Cy,,\nTBD,Di,,")) == ["Al", "Bea", "Cy", "Di"]


def test_two_teams_may_each_have_a_mike():
    assert len(read(HEADER + "Aces,Mike,Al,\nKings,Mike,Bea,\nJacks,Mike,Mike,").teams) == 3


def test_one_player_in_two_teams_is_reported():
    reading = read(HEADER + "Aces,Mike Novak,Al,\nKings,Bea,Mike Novak,")
    assert skipped(reading)[3].startswith("Mike Novak is already in “Aces” (row 2).")


def test_one_name_for_two_teams_is_reported():
    assert skipped(read(HEADER + "Aces,Al,Bea,\naces,Cy,Di,")) == {
        3: "The name “aces” is taken by Al and Bea (row 2)."
    }


def test_three_players_for_one_team_are_reported():
    reading = read("Team,Name\nAces,Al\nAces,Bea\nAces,Cy")
    assert skipped(reading) == dict.fromkeys([2, 3, 4], "3 players give the team “Aces”, and a team has two.")
    assert skipped(read("Team,Names\nAces,Al & Bea & Cy")) == {
        2: "It has 3 names, and a team has two players."
    }


def test_only_what_the_roster_lacks_is_new():
    roster = Roster([Entry((), "Renamed", (Person("Al"), Person("Bea")))], [Person("Cy"), Person("Di")])
    reading = read(HEADER + "Aces,Bea,Al,\n,Cy,,\nKings,Di,Ed,\n,Flo,,", roster=roster)
    assert (teams(reading), singles(reading)) == ([("Kings", ["Di", "Ed"])], ["Flo"])
    assert [(each.why, each.known) for each in reading.skipped] == [
        ("Already on the roster as “Renamed”.", True),
        ("Cy is already waiting for a partner.", True),
    ]
