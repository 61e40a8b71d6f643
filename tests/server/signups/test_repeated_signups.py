"""Nobody is counted twice, within a list or against the roster."""

import pytest

from tests.support.signups import doubts, new, read, singles, skipped, teams
from upcard.signups.shapes import Entry, Person

HEADER = "Team,Name,Partner,Email\n"


def on_the_roster(team, *names):
    return Entry((), team, tuple(map(Person, names)))


def test_both_partners_sign_up_and_each_adds_what_the_other_left_out():
    reading = read(HEADER + ",Nia Okafor,Tom,nia@example.org\nAces,Tom Brandt,nia o.,tom@example.org")
    assert new(reading, 2)[0].team == "Aces"
    assert new(reading, 2)[0].people == (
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
    assert len(teams(read(HEADER + "Aces,Mike,Al,\nKings,Mike,Bea,\nJacks,Mike,Mike,"))) == 3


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
    roster = [on_the_roster("Renamed", "Al", "Bea"), on_the_roster("", "Cy"), on_the_roster("", "Di")]
    reading = read(HEADER + "Aces,Bea,Al,\n,Cy,,\nKings,Di,Ed,\n,Flo,,", roster=roster)
    assert (teams(reading), singles(reading)) == ([("Kings", ["Di", "Ed"])], ["Flo"])
    assert [(each.why, each.known) for each in reading.entries if each.why] == [
        ("Already on the roster as “Renamed”.", True),
        ("Cy is already waiting for a partner.", True),
    ]


@pytest.mark.parametrize(
    ("rows", "doubt"),
    [
        (",Nia Okafor,,\n,Nia,,", "Nia Okafor signed up on row 2, and may be this Nia."),
        ("Aces,Nia Okafor,Al,\n,nia o,,", "Nia Okafor is already in “Aces” (row 2), and may be this nia o."),
        ("Aces,Mike,Al,\n,Mike,,", "Mike is already in “Aces” (row 2), and may be this Mike."),
        (",Mike,,m@example.org\n,Mike,,n@example.org", "Mike signed up on row 2, and may be this Mike."),
        (
            ",Jon Roy,,j@example.org\n,John Roy,,J@example.org",
            "Jon Roy signed up on row 2, with the same email as John Roy.",
        ),
    ],
)
def test_someone_who_may_be_on_the_list_twice_is_imported_and_pointed_out(rows, doubt):
    reading = read(HEADER + rows)
    assert (skipped(reading), doubts(reading)) == ({}, {3: doubt})


def test_a_first_name_with_the_same_email_is_the_same_person():
    reading = read(HEADER + ",Mike,,m@example.org\n,mike,,m@example.org")
    assert (singles(reading), doubts(reading)) == (["Mike"], {})


def test_one_mike_on_the_roster_accounts_for_one_mike_in_the_list():
    reading = read(HEADER + ",Mike,,\n,Mike,,", roster=[on_the_roster("", "Mike")])
    assert (list(skipped(reading)), list(doubts(reading))) == ([2], [3])


def test_a_bare_first_name_is_not_taken_for_a_team_s_player():
    reading = read(HEADER + ",Mike,,", roster=[on_the_roster("Aces", "Mike", "Al")])
    assert (singles(reading), list(doubts(reading))) == (["Mike"], [2])


def test_where_partners_rotate_everyone_is_on_their_own():
    reading = read("Team,Names\nAces,Al Roy & Bea Fox & Cy\nAces,Di\n,Al Roy", rotating=True)
    assert (singles(reading), list(skipped(reading))) == (["Al Roy", "Bea Fox", "Cy", "Di"], [4])
