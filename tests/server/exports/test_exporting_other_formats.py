"""An office's fundraiser, typed in from paper: five players, ties that stand, and side prizes."""

import io

import pytest
from openpyxl import load_workbook

from tests.support.seasons import csv_rows

PRIZES = [{"for": "place", "place": 2, "prize": "$20"}, {"for": "most_loners", "prize": "A deck"}]
RULES = {
    "partners": "rotating",
    "regular_weeks": 1,
    "games_per_night": 2,
    "hands_per_game": 4,
    "ties": "stand",
}


@pytest.fixture
def fundraiser(new_league):
    players = {name: [name] for name in ("Ann", "Bo", "Cy", "Di", "Ed")}
    league = new_league(players, rank_by="points", bye_scores_average=True, side_prizes=PRIZES, **RULES)
    ann, bo, cy, di, ed = league.ids.values()
    first = {
        "a": ann,
        "partner_a": bo,
        "b": cy,
        "partner_b": di,
        "points_a": 4,
        "points_b": 4,
        "loners": {cy: 1},
    }
    second = {"a": ann, "partner_a": ed, "b": bo, "partner_b": cy, "points_a": 7, "points_b": 1}
    rounds = [{"games": [first], "byes": [ed]}, {"games": [second], "byes": [di]}]
    league.api.put(f"{league.night(1).path}/paper", {"rounds": rounds})
    return league


def test_the_message_has_the_side_prizes_and_no_season(fundraiser):
    assert fundraiser.api.get(f"{fundraiser.path}/message")["text"] == (
        "Test League: Monday, January 11\n\n"
        "🏆 Winner: Ed\nMost points: 14, to 11 for Ann.\n\n"
        "2nd place ($20): Ann\nMost loners (A deck): Cy\n\n"
        "Standings (won–lost–tied):\n1. Ed: 14 points, 2–0–0\n2. Ann: 11 points, 1–0–1\n"
        "3. Di: 8 points, 1–0–1\n4. Bo: 5 points, 0–1–1\n4. Cy: 5 points, 0–1–1"
    )


def test_the_message_calls_players_players_when_a_correction_ties_them(new_league):
    league = new_league({name: [name] for name in ("Ann", "Bo", "Cy", "Di")}, **RULES)
    ann, bo, cy, di = league.ids.values()
    game = {"a": ann, "partner_b": di, "points_a": 5, "points_b": 1}
    rounds = [
        {"games": [game | {"partner_a": partner, "b": other}]} for partner, other in [(bo, cy), (cy, bo)]
    ]
    night = league.night(1)
    league.api.put(f"{night.path}/paper", {"rounds": rounds})
    league.rule(night.round(2)["games"][0], 3, 3)
    assert "The top players are tied" in league.api.get(f"{league.path}/message")["text"]


def test_the_sheets_have_both_partners_ties_loners_and_what_a_bye_scored(fundraiser):
    columns = ("team_a", "team_b", "score_a", "score_b", "winner")
    assert [[row[column] for column in columns] for row in csv_rows(fundraiser, "games")] == [
        ["Ann & Bo", "Cy & Di", "4", "4", ""],
        ["Ed", "", "7", "1", "Ed"],
        ["Ann & Ed", "Bo & Cy", "7", "1", "Ann & Ed"],
        ["Di", "", "4", "4", "Di"],
    ]
    last = csv_rows(fundraiser, "standings")[-1]
    assert (last["team"], last["ties"], last["loners"]) == ("Cy", "1", "1")
    assert (
        csv_rows(fundraiser, "weekly-winners")[0]["side_prizes"]
        == "2nd place ($20): Ann; Most loners (A deck): Cy"
    )

    book = load_workbook(io.BytesIO(fundraiser.api.call("GET", f"{fundraiser.path}/season.xlsx").content))
    assert "week" not in str([book.sheetnames, *(next(page.values) for page in book)]).lower()
