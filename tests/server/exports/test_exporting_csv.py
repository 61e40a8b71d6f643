import pytest

from tests.support.seasons import csv_rows, play
from upcard.exports.csv_file import as_csv
from upcard.exports.sheets import Sheet


def test_weekly_winners_has_a_row_for_each_closed_regular_week(new_league, stranger):
    teams = {"Zoë's 🃏": ["Zoë", "Bo, Jr."], "B": None, "C": None, "D": None}
    league = new_league(teams, regular_weeks=2)
    play(league, 1)
    play(league, 2, close=False)
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    league.rule(league.night(3).game(1, "B"), 10, 0)
    league.night(3).close()

    answer = stranger.call("GET", f"{league.path}/weekly-winners.csv")

    assert answer.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert answer.headers["Content-Disposition"] == 'attachment; filename="test-league-weekly-winners.csv"'
    assert answer.content.decode() == (
        "\ufeffweek,date,team,players,wins,losses,points_for,points_against,plus_minus,decided_by,reason\r\n"
        '1,2027-01-11,Zoë\'s 🃏,"Zoë & Bo, Jr.",2,0,20,10,10,wins,"Most wins: 2, to 1 for B."\r\n'
    )


def test_a_week_that_a_ruling_leaves_tied_keeps_its_row_with_no_team(league, night):
    night.beats(1, "A", "B", 10, 5)
    game = night.beats(1, "C", "D", 10, 6)
    night.close()
    league.rule(game, 10, 5)

    (row,) = csv_rows(league, "weekly-winners")

    assert {column: cell for column, cell in row.items() if cell} == {"week": "1", "date": "2027-01-11"}


def test_exports_name_those_who_played_and_not_a_later_replacement(new_league):
    league = new_league({"A": ["Ann", "Bo"], "B": None, "C": None, "D": None})
    ann, bo = (player["id"] for player in league.api.get(league.path)["teams"][0]["players"])
    league.api.put(f"{league.night(1).path}/substitutes/{ann}", {"name": "Sam"})
    play(league, 1)
    league.api.post(f"{league.path}/players/{bo}/replacement", {"name": "Cy", "week": 2})

    assert csv_rows(league, "standings")[0]["players"] == "Ann & Bo"
    assert "Winner: A (Sam & Bo)" in league.api.get(f"{league.path}/message")["text"]

    play(league, 2)

    assert csv_rows(league, "standings")[0]["players"] == "Ann & Cy"
    assert [row["players"] for row in csv_rows(league, "weekly-winners")] == ["Sam & Bo", "Ann & Cy"]


def test_standings_keep_negative_numbers_and_have_a_column_a_week(new_league):
    league = new_league(["=Trump", "B", "C", "3-1"], regular_weeks=2)
    play(league, 1)

    rows = csv_rows(league, "standings")

    columns = ("rank", "team", "plus_minus", "week_1_wins", "week_2_wins")
    assert [[row[column] for column in columns] for row in rows] == [
        ["1", "'=Trump", "10", "2", ""],
        ["2", "B", "5", "1", ""],
        ["3", "C", "2", "1", ""],
        ["4", "'3-1", "-17", "0", ""],
    ]
    assert rows[1]["tie_break"] == "Tied with C on 1 win; ahead on points, 17 to 13."


def test_games_lists_byes_and_forfeits_but_not_a_cancelled_night(new_league):
    league = new_league("ABC", bye_points_for=10, bye_points_against=5)
    league.night(1).draw(1, "AB", bye="C")
    league.rule(league.night(1).card(1, "A", "B").taps("a4").send()["game"], forfeit="a")
    league.night(2).beats(1, "A", "C")
    league.api.post(f"{league.night(2).path}/cancel", {"force": True})

    assert [",".join(row.values()) for row in csv_rows(league, "games")] == [
        "1,2027-01-11,season,1,1,A,B,4,0,B,final,forfeit",
        "1,2027-01-11,season,1,,C,,10,5,C,final,bye",
    ]


def test_hands_follow_the_game_whichever_way_round_the_card_was_kept(league, night):
    night.draw(1, "AB", "CD")
    card = night.card(1, "B", "A").taps("a4").add(kind="hand", maker="a", result="euchred")
    card.add(kind="renege", by="b").add(kind="misdeal").types(9, 2).taps("a1 b2").send()

    rows = csv_rows(league, "hands")

    columns = ("hand", "result", "by", "alone", "points_a", "points_b", "counted", "score_a", "score_b")
    assert [",".join(row[column] for column in columns) for row in rows] == [
        "1,march,B,maker,0,4,yes,0,4",
        "2,euchred,B,,2,0,yes,2,4",
        "3,renege,A,,0,2,yes,2,6",
        "4,misdeal,,,0,0,yes,2,6",
        "5,typed score,,,,,yes,2,9",
        "6,made,B,,0,1,yes,2,10",
        "7,march,A,,2,0,no,2,10",
    ]
    assert (rows[0]["team_a"], rows[0]["entered"]) == ("A", "2027-01-11 19:00:00")


def written(text):
    return as_csv(Sheet("", ["team"], [[text]])).decode("utf-8-sig").splitlines()[1]


FORMULAS = ["=Trump", "+1", "-Aces-", "@home", "＝1+1"]
DATES_AND_TIMES = ["3-1", "1/2", "May 5", "5 March", "SEPT2", "10:30", "7 PM", "2027-01-11"]
OTHER_VALUES = ["007", "1e5", "50%", "$5", "(5)", "TRUE", "#N/A", "#REF!"]


@pytest.mark.parametrize("name", FORMULAS + DATES_AND_TIMES + OTHER_VALUES)
def test_a_name_that_a_spreadsheet_would_reinterpret_is_marked_as_text(name):
    assert written(name) == f"'{name}"


@pytest.mark.parametrize(
    "name",
    ["Zoë's 🃏", "April & May", "Team 7", "4 Aces", "A-Team", "#1 Fans", "May", "T1", "E5", "A1 & P1", "🃏"],
)
def test_an_ordinary_name_is_left_alone(name):
    assert written(name) == name
