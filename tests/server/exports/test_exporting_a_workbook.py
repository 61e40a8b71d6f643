import io
from datetime import datetime

from openpyxl import load_workbook

from tests.support.seasons import play

AWKWARD = ["=Trump", "3-1", "Zoë's 🃏", "#N/A"]


def workbook(league):
    return load_workbook(io.BytesIO(league.api.call("GET", f"{league.path}/season.xlsx").content))


def test_names_are_text_and_figures_and_dates_are_what_they_seem(new_league):
    league = new_league(AWKWARD)
    play(league, 1)

    book = workbook(league)

    assert book.sheetnames == ["Weekly winners", "Standings", "Games", "Hands"]
    assert {cell.data_type for page in book for row in page for cell in row} == {"s", "n", "d"}
    assert [cell.value for cell in book["Standings"]["B"]] == ["Team", *AWKWARD]
    assert [cell.value for cell in book["Standings"]["H"]] == ["Plus/minus", 10, 5, 2, -17]
    assert [cell.value for cell in book["Weekly winners"][2][:3]] == [
        1,
        datetime.fromisoformat("2027-01-11"),
        "=Trump",
    ]


def test_every_sheet_has_a_bold_frozen_heading_even_before_any_play(league):
    assert [(page["A1"].font.b, page.freeze_panes) for page in workbook(league)] == [(True, "A2")] * 4


def test_no_export_holds_a_contact_or_a_complaint(new_league):
    league = new_league("")
    people = "".join(f"{team},{team}nn,{team}ob,{team}@secret.example\n" for team in "ABCD")
    league.api.post(f"{league.path}/signups", f"Team,Player 1,Player 2,Email\n{people}".encode())
    league.ids = {team["name"]: team["id"] for team in league.api.get(league.path)["teams"]}
    play(league, 1)
    league.api.post(f"{league.path}/complaints", {"about": league.ids["A"], "text": "secret signals"})
    assert "secret" in str(league.api.get(f"{league.path}/roster"))

    files = ["weekly-winners.csv", "standings.csv", "games.csv", "hands.csv", "calendar.ics", "message"]
    answers = [league.api.call("GET", f"{league.path}/{file}") for file in files]

    assert [(answer.status, b"secret" in answer.content) for answer in answers] == [(200, False)] * 6
    assert "secret" not in str([list(page.values) for page in workbook(league)])
