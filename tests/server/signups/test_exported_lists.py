"""What ticket shops, forms and league apps export holds more than players."""

import pytest

from tests.support.signups import ROWS, SINGLES, TEAMS, joined, new, read, skipped, teams, understood

PEOPLE = [["Nia", "Okafor"], ["Tom", "Brandt"], ["Ida", "Wolfe"]]
THREE_SINGLES = ([], ["Nia Okafor", "Tom Brandt", "Ida Wolfe"], {})


def beside_the_people(heading, cells):
    return f"First name,Last name,{heading}\n" + joined(
        [*row, cell] for row, cell in zip(PEOPLE, cells, strict=True)
    )


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Event name", ["Spring Social"] * 3),
        ("nick_name", ["Ace", "", "Moose"]),
        ("Nickname", ["Ace", "Duke", "Moose"]),
        ("Preferred name", ["Nini", "Tommy", "Dee"]),
        ("Game Name", ["Opener", "Opener", "Finale"]),
        ("Who invited you?", ["Sue Gold", "Al Roy", "Bea Fox"]),
        ("Which table suits you?", ["Window", "Corner", "Patio"]),
        ("Player's home town", ["Flint", "Troy", "Alma"]),
        ("Team color", ["Red", "Red", "Blue"]),
        ("Buyer first name,Buyer last name", ["Sue,Gold", "Sue,Gold", "Ida,Wolfe"]),
    ],
)
def test_a_column_that_only_sounds_like_a_player_is_left_and_pointed_out(heading, cells):
    content = beside_the_people(heading, cells)
    assert understood(content) == THREE_SINGLES
    reading = read(content)
    assert all(f"“{each}”" in reading.notes[0] for each in heading.split(","))
    assert "not used" in reading.notes[0]
    assert [column.guessed for column in reading.columns[:3]] == [False, False, True]


def test_a_column_that_repeats_the_player_is_no_partner():
    assert understood("Name,First name\nNia Okafor,Nia\nTom Brandt,Tom\nIda Wolfe,Ida") == THREE_SINGLES


def test_a_column_of_a_few_answers_is_no_partner():
    rows = [[f"Al {surname}", "Gold"] for surname in ("Roy", "Fox", "Ito", "Ott", "Lee")]
    assert teams(read("Name,Member\n" + joined(rows))) == []


def test_with_no_surer_column_a_loose_one_is_a_guess():
    content = "Event name,Buyer first name,Buyer last name\n" + joined(
        ["Spring Social", *row] for row in PEOPLE
    )
    assert understood(content) == THREE_SINGLES
    assert "a guess" in read(content).notes[0]
    assert understood("Team,Registrant name,Partner\n" + joined(ROWS[1:])) == (TEAMS, SINGLES, {})


def test_slots_for_four_players_of_which_two_are_filled():
    header = "Team Name,PlayerName1,PlayerName2,PlayerName3,PlayerName4,Game Name\n"
    assert understood(header + joined([*row, "", "", "Fall"] for row in ROWS[1:])) == (TEAMS, SINGLES, {})

    reading = read("Player1,Email1,Player2,Email2,Player3,Email3\nAl,al@example.org,Bea,bea@example.org,,")
    assert [person.contact for person in reading.entries[0].people] == ["al@example.org", "bea@example.org"]


@pytest.mark.parametrize(
    ("heading", "number", "contact"),
    [
        ("Order #", "5550102233", ""),
        ("Attendee #", "5550102233", ""),
        ("Cell", "5550102233", "5550102233"),
        ("Reach me at", "555-010-2233", "555-010-2233"),
    ],
)
def test_a_number_is_a_phone_only_on_evidence(heading, number, contact):
    content = beside_the_people(heading, [number] * 3)
    assert understood(content) == THREE_SINGLES
    assert new(read(content), 1)[0].people[0].contact == contact


@pytest.mark.parametrize(
    ("heading", "in_", "out"),
    [
        ("Attendee Status", "Attending", "Not Attending"),
        ("Order", "Completed", "Refunded"),
        ("State", "Active", "Cancelled by user"),
        ("Ticket", "General", "Waitlisted"),
        ("Are you coming?", "Yes", "No"),
        ("RSVP", "Going", "Maybe"),
        ("Status", "Going", "Can't Go"),
        ("Refunded", "0.00", "20.00"),
    ],
)
def test_a_row_that_is_out_is_left_out_and_may_be_brought_in(heading, in_, out):
    reading = read(beside_the_people(heading, [in_, out, in_]))
    assert skipped(reading) == {3: f"It says “{out}” under “{heading}”."}
    assert (reading.entries[1].names, reading.entries[1].optional) == (["Tom Brandt"], True)


def test_a_rebooking_counts_and_its_refunded_row_does_not():
    reading = read("Team,Name,Partner,Status\nAces,Al Roy,Bea Fox,Refunded\nAces,Al Roy,Cy Young,Paid")
    assert (teams(reading), list(skipped(reading))) == ([("Aces", ["Al Roy", "Cy Young"])], [2])


@pytest.mark.parametrize(
    "label",
    [
        ["Waitlist", "", ""],
        ["Waitlist", "", "0"],
        ["Waitlist", "", "", "checked"],
        ["", "WAITING LIST (in order):", ""],
    ],
)
def test_a_waiting_list_lasts_until_the_next_section(label):
    rows = [*ROWS[:4], label, ROWS[0], ["Aces", "Al", "Bea"], ["Singles", "", ""], ROWS[4]]
    found_teams, found_singles, left_out = understood(joined(rows))
    assert (found_teams, found_singles, list(left_out)) == (TEAMS, SINGLES, [7])


@pytest.mark.parametrize("total", [["Total", "", "3"], ["", "TOTAL:", "7"], ["Grand total", "Paid", ""]])
def test_a_total_is_nobody(total):
    assert understood(joined([*ROWS, total])) == (TEAMS, SINGLES, {6: "It is a total."})


def test_a_team_may_be_named_like_a_total():
    assert teams(read("Team,Name,Name\nTotal Eclipse,Al,Bea")) == [("Total Eclipse", ["Al", "Bea"])]


def test_a_pair_in_a_chat_that_has_canceled():
    assert skipped(read("Al & Bea\nCy & Di (canceled)")) == {2: "It says “canceled”."}


def test_the_apostrophe_that_keeps_a_name_as_text_is_dropped():
    reading = read("rank,team,players\n1,'3-1,Al & Bea\n2,'=Ace,Cy & Di\n3,'90s Kids,Ed & Flo")
    assert [name for name, _ in teams(reading)] == ["3-1", "=Ace", "'90s Kids"]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Member #", ["101", "102", "103"]), ("Guests", ["", "1", "2"]), ("Partner?", ["Y", "N", "Y"])],
)
def test_a_heading_does_not_make_players_of_figures_or_answers(heading, cells):
    assert understood(beside_the_people(heading, cells)) == THREE_SINGLES


def test_a_shop_s_name_for_an_order_is_no_player():
    rows = [[f"#100{number}", " ".join(person)] for number, person in enumerate(PEOPLE)]
    assert understood("Name,Billing Name\n" + joined(rows)) == THREE_SINGLES


def test_only_an_email_or_a_number_is_kept_as_a_contact():
    reading = read("Name,Email,Phone,PhoneType\nAl Roy,anonymous,555-010-2233,Mobile")
    assert reading.entries[0].people[0].contact == "555-010-2233"


@pytest.mark.parametrize("line", ["End of report,,", "3 attendees,,", "Response,Response,Response"])
def test_a_report_s_own_lines_are_nobody(line):
    found_teams, found_singles, left_out = understood(joined([row[::-1] for row in ROWS]) + line)
    assert (found_teams, found_singles, list(left_out)) == (TEAMS, SINGLES, [6])
