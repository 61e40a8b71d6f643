"""A list pasted from a group chat gives the same roster as a clean file."""

import pytest

from tests.support.signups import SINGLES, TEAMS, read, singles, skipped, teams, understood


@pytest.mark.parametrize(
    "line",
    [
        "{team}: {a} & {b}",
        "{team}: {a}, {b}",
        "{n}. {team} - {a} and {b}",
        "{n}) {a} / {b} ({team})",
        "• {team} ({a}, {b})",
        "- {a} + {b} – {team}",
        "*{team}*: {a} & {b} ✅",
        '{a} & {b} "{team}"',
        "{a} and {b} as {team}",
        "{team}: {a} (captain) & {b} (paid)",
        "[3/1/27, 6:02:11 PM] {a}: {team}: me and {b}",
        "3/1/27, 18:02 - Sue Gold: {team} - {a} & {b}",
        "[18:02, 01/03/2027] {a}: Me & {b} ({team})",
        "{a}: {team} - {a} & {b}",
        "{team}\n{a}\n{b}\n",
        "{team}:\n- {a} & {b}",
        "Team name: {team}\nPlayer 1: {a}\nPlayer 2: {b}\n",
    ],
)
@pytest.mark.parametrize("title", ["", "Euchre league, who's in?\n\n"])
def test_ways_to_write_a_team(title, line):
    lines = [line.format(n=n, team=team, a=a, b=b) for n, (team, (a, b)) in enumerate(TEAMS, start=1)]
    assert understood(title + "\n".join(lines)) == (TEAMS, [], {})


@pytest.mark.parametrize(
    "line",
    [
        "Ida Wolfe",
        "4. Ida Wolfe (needs a partner)",
        "Ida Wolfe - looking for a partner",
        "Ida Wolfe needs a partner",
        "Ida Wolfe (solo)",
        "Ida Wolfe + ?",
        "Ida Wolfe & TBD",
        "Singles: Ida Wolfe",
        "Need a partner:\nIda Wolfe",
        "Ida Wolfe: I need a partner",
        "Ida Wolfe: I'm in but need a partner",
        "[18:02] Ida Wolfe: I'm in!",
    ],
)
def test_ways_to_write_a_single(line):
    assert understood(f"Aces: Al & Bea\n{line}") == ([("Aces", ["Al", "Bea"])], SINGLES, {})


def test_pairs_with_no_team_name_are_named_after_their_players():
    assert [name for name, _ in teams(read("Al & Bea\ncy and di\nEd Fox, Flo Gray"))] == [
        "Al & Bea",
        "cy & di",
        "Ed Fox & Flo Gray",
    ]


@pytest.mark.parametrize(
    "note", ["paid", "PAID", "not paid", "✅ paid", "paid $20", "$20", "- $20", "(£10 each)", ", €7.50 due"]
)
def test_a_note_of_payment_is_neither_a_team_nor_a_surname(note):
    pair = ["Al", "Bea"]
    assert understood(f"1. Al & Bea {note}") == ([("Al & Bea", pair)], [], {})
    assert understood(f"1. Aces: Al & Bea {note}") == ([("Aces", pair)], [], {})


def test_a_team_may_be_named_for_money():
    assert teams(read("Al & Bea - Well Paid\n$20 Says: Cy & Di")) == [
        ("Well Paid", ["Al", "Bea"]),
        ("$20 Says", ["Cy", "Di"]),
    ]


def test_a_line_of_singles_is_not_a_team():
    reading = read("Singles: Al, Bea\nCy & Di")
    assert (teams(reading), singles(reading)) == ([("Cy & Di", ["Cy", "Di"])], ["Al", "Bea"])


def test_a_team_whose_name_is_a_pair():
    expected = [("Salt & Pepper", ["Nia Okafor", "Tom Brandt"])]
    assert teams(read("Nia Okafor & Tom Brandt (Salt & Pepper)")) == expected
    assert teams(read("Salt & Pepper - Nia Okafor & Tom Brandt")) == expected


@pytest.mark.parametrize(
    "name", ["Dream Team", "The Free Agents", "Looking Good", "Single Malts", "Table Players"]
)
def test_a_team_s_name_is_not_taken_for_a_heading(name):
    assert teams(read(f"Aces: Al & Bea\n{name}: Cy & Di"))[1] == (name, ["Cy", "Di"])


@pytest.mark.parametrize(
    "remark",
    [
        "Sounds good",
        "See you all Monday!",
        "is there parking?",
        "Thanks Everyone",
        "Sue: what time do we start, 7?",
        "[18:02] Sue Gold: <Media omitted>",
        "me and Tom",
        "Sue: 👍",
        "beer and wings are on me",
        "https://example.org/form",
    ],
)
def test_chatter_is_skipped_and_reported(remark):
    assert understood(f"Al & Bea\n{remark}") == (
        [("Al & Bea", ["Al", "Bea"])],
        [],
        {2: "It does not read as a player’s name or a pair of names."},
    )


def test_a_short_reply_is_no_single_unless_it_is_brought_in():
    reading = read("[18:02] Al Roy: Al\n[18:03] Sue Gold: Good Luck")
    assert (singles(reading), skipped(reading)) == (["Al"], {2: "“Good Luck” may be only a reply."})
    assert reading.entries[1].optional


def test_a_sender_s_first_name_is_not_the_team_s():
    assert teams(read("Al: Al Roy & Bea Fox")) == [("Al Roy & Bea Fox", ["Al Roy", "Bea Fox"])]


def test_a_team_s_name_may_be_a_list_itself_or_in_quotes():
    reading = read('Red, White & Blue - Al & Bea\n" Aces": Cy & Di\nKings\tEd & Flo')
    assert [name for name, _ in teams(reading)] == ["Red, White & Blue", "Aces", "Kings"]


def test_a_waiting_list_is_not_signed_up():
    assert skipped(read("Al & Bea\nWaitlist:\nCy & Di")) == {3: "It is listed under “waitlist”."}


def test_a_dash_between_two_names_is_asked_about():
    assert "two players, or a team and one player" in skipped(read("Al & Bea\nCy Young - Di Prince"))[2]
