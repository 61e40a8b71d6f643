from playwright.sync_api import expect

from e2e.access.screen import press
from tests.support.seasons import csv_rows, play, records, winner


def test_a_withdrawn_winner_is_asked_about_and_coming_back_can_be_undone(league, organizer, accessible):
    team = league.ids["Bower Hour"]
    first = play(league, 1, close=False)
    league.api.put(f"{league.path}/teams/{team}/withdrawal", {})
    first.close()
    league.night(2).check_in(["In the Barn", "Trump Tight"])
    league.night(2).beats(1, "In the Barn", "Trump Tight")
    league.night(2).close()

    page = organizer(league, "week/3")
    expect(page.get_by_text("Bower Hour has withdrawn, but would win week 1.")).to_be_visible()
    accessible(page)
    press(page, "Pass it down")
    expect(page.get_by_role("dialog")).to_contain_text("The winner of week 1 would be In the Barn")
    press(page, "Make the change")
    expect(page.get_by_text("has withdrawn")).to_be_hidden()
    assert winner(first) == "In the Barn"

    page.goto(page.url.replace("week/3", f"teams/{team}"))
    expect(page.get_by_label("Prizes that they would win pass down")).to_be_checked()
    press(page, "Bring the team back")
    expect(page.get_by_role("dialog")).to_contain_text("Bower Hour would lose the 1 game that it missed.")
    press(page, "Bring them back")
    press(page, "Withdraw")
    press(page, "Withdraw the team")
    press(page, "Make the change")
    expect(page.get_by_role("heading", name="Withdrawn from week 1")).to_be_visible()
    assert records(league)["Bower Hour"] == (2, 0)

    league.api.post(f"{league.path}/singles", {"name": "Sam"})
    page.goto(page.url.replace(f"teams/{team}", "next-season"))
    expect(page.get_by_role("checkbox", name="Sam Waiting for a partner")).to_be_checked()


def test_a_night_of_rotating_partners_is_typed_from_paper(server, organizer, accessible):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
    prizes = [{"for": "most_loners", "prize": "A deck"}]
    rules = {"partners": "rotating", "hands_per_game": 4, "ties": "unscored_hand", "side_prizes": prizes}
    league = server.league({name: [name] for name in names}, games_per_night=1, **rules)
    page = organizer(league, "paper/1")
    for seat, name in zip(
        ["first pair", "first pair’s partner", "second pair", "second pair’s partner"], names, strict=False
    ):
        page.get_by_label(f"Game 1, table 1, {seat}", exact=True).select_option(label=name)
    page.get_by_label("first pair’s points").fill("4")
    page.get_by_label("second pair’s points").fill("4")
    page.get_by_label("Bye", exact=True).select_option(label="Ed")
    page.get_by_label("Another bye").select_option(label="Flo")
    press(page, "Check and close the week")
    expect(page.get_by_text("Game 1, table 1: Say who won the tie-break hand.")).to_be_visible()
    page.get_by_label("Won the tie-break hand").select_option(label="Cy & Di")
    page.get_by_text("Loners", exact=True).click()
    page.get_by_role("textbox", name="Bo").fill("1")
    accessible(page)
    press(page, "Check and close the week")
    press(page, "Save and close")

    expect(page.get_by_role("heading", name="Week 1 from paper")).to_be_hidden()
    assert [row["winner"] for row in csv_rows(league, "games")] == ["Cy & Di", "Ed", "Flo"]
    assert [row["team"] for row in csv_rows(league, "standings") if row["loners"] == "1"] == ["Bo"]
