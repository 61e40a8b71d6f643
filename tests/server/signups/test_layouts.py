"""However a table is laid out and headed, it gives the same roster."""

import pytest

from tests.support.signups import (
    MESSY_FORM,
    ROWS,
    SINGLES,
    TEAMS,
    joined,
    new,
    read,
    singles,
    teams,
    understood,
)

CLEAN = (TEAMS, SINGLES, {})
BODY = ROWS[1:]
A_ROW_A_PLAYER = [[name, player] for name, players in TEAMS for player in players] + [["", "Ida Wolfe"]]


def split_names(rows):
    return [[team, *(part for name in names for part in name.partition(" ")[::2])] for team, *names in rows]


def test_a_form_with_every_usual_fault():
    assert understood(MESSY_FORM) == (
        [TEAMS[0], ("3-1", TEAMS[1][1]), ("Eve D'Arcy & Max Müller", TEAMS[2][1])],
        ["Ida Wolfe", "Ben Sato", "Cy Young"],
        {8: "The same two players signed up on row 4.", 10: "It names no player."},
    )


@pytest.mark.parametrize(
    "header",
    [
        "TEAM NAME ;NAME:;NAME:",
        "team_name;player_1;player_2",
        "TeamName;Player1Name;Player2Name",
        "Name of your team;Team captain;Teammate",
        "What should we call your team?;Who are you?;Who are you playing with?",
        "Team name (if you have a partner);Your full name;Partner's name (leave blank if none)",
        "Squad;P1;P2",
        "Team;First player;Second player",
        "Team;Team member 1;Team member 2",
        "Team name;Name (first and last);Partner's first and last name",
        "Équipe;Joueur 1;Joueur 2",
        "Team;Thing one;Thing two",
    ],
)
def test_oddly_worded_headers(header):
    assert understood(header + "\n" + joined(BODY, ";")) == CLEAN


@pytest.mark.parametrize(
    "rows",
    [
        [["Team sign-up: names, please"], [], *ROWS],
        [["Spring league"], *BODY],
        [["Exported by", "Sue Gold"], ["Teams", "3"], *ROWS],
        [*ROWS[:2], [], ["", "", ""], [" "], *ROWS[2:]],
        [*ROWS[:3], ROWS[0], *ROWS[3:]],
        [BODY[0], ROWS[0], *BODY[1:]],
        [row[::-1] for row in ROWS],
        [["", "Players", ""], *ROWS],
        [*ROWS[:4], [], ["Name", "Email"], ["Ida Wolfe", "ida@example.org"]],
        [[str(number), *row, "yes", "al@example.org"] for number, row in enumerate(BODY)],
        [
            [*ROWS[0], "Do you have a partner?", "Emergency contact name"],
            *([*r, "Yes", "Sue Gold"] for r in BODY),
        ],
    ],
    ids=[
        *("title", "title and no header", "export details", "blank rows", "repeated header", "sorted in"),
        *("reversed", "group names", "second table", "no header and extras", "other questions"),
    ],
)
def test_what_surrounds_the_names_changes_nothing(rows):
    assert understood(joined(rows)) == CLEAN


@pytest.mark.parametrize(
    "header",
    [
        "Team,First name,Last name,Partner first name,Partner last name\n",
        "Team,First,Last,First,Last\n",
        "Team,Player 1 (First),Player 1 (Last),Player 2 (First),Player 2 (Last)\n",
        "Team,Name,Surname,Name,Surname\n",
        "Équipe,Prénom 1,Nom 1,Prénom 2,Nom 2\n",
        "Équipe,Prénom,Nom,Prénom du partenaire,Nom du partenaire\n",
        "Mannschaft,Vorname,Name,Vorname,Name\n",
        "Team,Player 1,,Player 2,\n,First,Last,First,Last\n",
        "",
    ],
)
def test_first_and_last_names_in_separate_columns(header):
    assert understood(header + joined(split_names(BODY))) == CLEAN


@pytest.mark.parametrize(
    "rows",
    [
        [["Team", "Name"], *A_ROW_A_PLAYER],
        A_ROW_A_PLAYER,
        [row[::-1] for row in A_ROW_A_PLAYER],
        [["Team", "First name", "Last name"], *split_names(A_ROW_A_PLAYER)],
        split_names(A_ROW_A_PLAYER),
        [["Team", "Name"], *A_ROW_A_PLAYER[::2], *A_ROW_A_PLAYER[1::2]],
        [["Team", "Name"], *([team * (n % 2 == 0), name] for n, (team, name) in enumerate(A_ROW_A_PLAYER))],
    ],
    ids=["header", "no header", "team last", "split", "split and no header", "apart", "merged cells"],
)
def test_one_row_a_player(rows):
    assert understood(joined(rows)) == CLEAN


@pytest.mark.parametrize(
    "joiner",
    [
        " & ",
        "&",
        " and ",
        " AND ",
        ", ",
        "/",
        " / ",
        " + ",
        "; ",
        " with ",
        " w/ ",
        " - ",
        "\n",
        " n ",
        ", and ",
    ],
)
@pytest.mark.parametrize("header", ["Team,Players\n", "Team,Name\n", ""])
def test_two_names_in_one_cell(header, joiner):
    rows = [[name, f'"{joiner.join(players)}"'] for name, players in TEAMS]
    assert understood(header + joined([*rows, ["", "Ida Wolfe"]])) == CLEAN


@pytest.mark.parametrize(
    "partner",
    [
        *("TBD", "t.b.d.", "TBA", "N/A", "n/a", "#N/A", "NA", "none", "None yet", "-", "—", "???", "x", "No"),
        *("Need a partner", "looking for a partner!", "don't have one", "solo", "Free agent", "pair me up"),
        *("anyone", "not sure yet", "(none)", "Ida Wolfe"),
    ],
)
def test_a_stand_in_for_a_partner_makes_a_single(partner):
    assert understood(joined([*ROWS[:4], ["", "Ida Wolfe", partner]])) == CLEAN
    assert understood(joined([*ROWS[:4], ["", f"Ida Wolfe & {partner}", ""]])) == CLEAN


@pytest.mark.parametrize(
    "name",
    [
        "Mary-Jo Sandy",
        "Al Roy, Jr.",
        "Andy Withers",
        "Li Na",
        "Malcolm X",
        "Ana de la Cruz",
        "王芳",
        "J. R. Ott",
    ],
)
def test_a_name_is_not_split_or_dropped(name):
    assert teams(read(f'Team,Player 1,Player 2\nAces,"{name}",Bea')) == [("Aces", [name, "Bea"])]


@pytest.mark.parametrize(
    "name", ["3-1", "🃏", "Salt & Pepper", "Going Alone", "Team 2", "No Name", "Partners"]
)
def test_a_team_may_be_called_almost_anything(name):
    assert teams(read(f"Team,Player 1,Player 2\n{name},Al,Bea")) == [(name, ["Al", "Bea"])]
    assert teams(read(f"{name},Al,Bea\nAces,Cy,Di"))[0] == (name, ["Al", "Bea"])


def test_numbered_teams_and_players_are_not_taken_for_a_header():
    assert teams(read("Team,Player 1,Player 2\nTeam 2,Player 3,Player 4")) == [
        ("Team 2", ["Player 3", "Player 4"])
    ]


@pytest.mark.parametrize("header", ["Nom;Prénom", "NOM;PRENOM", "Name;Vorname"])
def test_a_surname_and_a_first_name_are_one_player_in_french_and_german(header):
    assert understood(f"{header}\nDubé;Chloé\nRoy;Luc") == ([], ["Chloé Dubé", "Luc Roy"], {})


def test_surnames_first():
    reading = read('Team,Name,Partner\nAces,"Okafor, Nia","Brandt, Tom"\n,"Wolfe, Ida",')
    assert (teams(reading), singles(reading)) == ([("Aces", ["Nia Okafor", "Tom Brandt"])], ["Ida Wolfe"])


def test_contact_details_go_to_their_own_player_and_never_into_a_name():
    reading = read(
        "Team,Name,Email,Name,Email,Partner's phone\n"
        "Aces,Al,al@example.org,Bea,bea@example.org,(555) 010-2233\n"
        "cy@example.org,Cy <cy@example.org>,,Di +1 555 010 4455,,\n"
    )
    assert [(person.name, person.contact) for team in new(reading, 2) for person in team.people] == [
        ("Al", "al@example.org"),
        ("Bea", "bea@example.org, (555) 010-2233"),
        ("Cy", "cy@example.org"),
        ("Di", "+1 555 010 4455"),
    ]
    assert new(reading, 2)[1].team == "Cy & Di"
