"""Whatever the bytes, the reader gives a sound roster or a message."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.signups import new, read
from upcard.basics import limits
from upcard.signups.names import key, tidy
from upcard.signups.shapes import Entry, UnreadableList

PIECES = [
    *(
        "Al",
        "Al Roy",
        "al r",
        "Bea",
        "Bea Fox",
        "Zoë",
        "Cy",
        "Aces",
        "Team",
        "Name",
        "First name",
        "Last name",
    ),
    *(
        "Email",
        "Players",
        "Partner",
        "TBD",
        "n/a",
        "me",
        "Singles",
        "(solo)",
        "[18:02] ",
        "al@example.org",
        "1.",
    ),
    *(
        ",",
        ",",
        ",",
        "\n",
        "\n",
        "\n",
        "\r",
        "\t",
        ";",
        " & ",
        " and ",
        ": ",
        ":",
        " - ",
        "/",
        " ",
        '"',
        "(",
        ")",
    ),
    *("\x00", "\x1b[0m", "\u0301", "\u200b", "🃏", "*", "@", "555 010 2233"),
]


def check_sound(content):
    try:
        reading = read(content)
    except UnreadableList:
        return
    names = [name for entry in (*new(reading, 2), *new(reading, 1)) for name in entry.names]
    for name in names + [team.team for team in new(reading, 2)]:
        assert 0 < len(name) <= limits.NAME_LENGTH
        assert name == tidy(name)
    assert len({key(team.team) for team in new(reading, 2)}) == len(new(reading, 2))

    roster = [Entry((), team.team, team.people) for team in new(reading, 2)]
    roster += [Entry((), "", single.people) for single in new(reading, 1)]
    again = read(content, roster=roster)
    assert (new(again, 2), new(again, 1)) == ([], [])


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=40).map("".join) | st.binary())
def test_any_list(content):
    check_sound(content)


@pytest.mark.parametrize(
    "content", ['Al & Bea\n" Aces": Cy & Di', "@ Zoë", "Team,Name\n,@ and ", "Aces - Al\nAl"]
)
def test_lists_that_fuzzing_found(content):
    check_sound(content)
