"""The board, the public pages and the print kit, when the night is not the usual league's."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.signing_in import signed_in

PLAYERS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
FUNDRAISER = {
    "partners": "rotating",
    "regular_weeks": 1,
    "games_per_night": 1,
    "hands_per_game": 4,
    "game_minutes": None,
    "ties": "stand",
    "rank_by": "points",
    "bye_points_for": 8,
    "weekly_prize": "A ham",
    "side_prizes": [
        {"for": "place", "place": 2, "prize": "A pie"},
        {"for": "last", "prize": "A spoon"},
        {"for": "most_loners", "prize": "A hat"},
    ],
    "house_notes": "Coffee is free.",
}
NOT_FOR_ONE_NIGHT = re.compile(r"season|calendar|week|league prize|\$100|\bteams?\b", re.IGNORECASE)


@pytest.fixture
def seated(server):
    """Ann and Bo play Cy and Di, Ed and Flo play Gus and Hal, and Ivy sits out."""
    league = server.league({name: [name] for name in PLAYERS}, name="Office Fundraiser", **FUNDRAISER)
    ann, bo, cy, di, ed, flo, gus, hal, ivy = league.ids.values()
    tables = [
        {"teams": {"a": ann, "b": cy}, "partners": {"a": bo, "b": di}},
        {"teams": {"a": ed, "b": gus}, "partners": {"a": flo, "b": hal}},
    ]
    league.night().draw(1, tables=tables, byes=[ivy])
    scorecards = [league.night().card(1, "Ann", "Cy"), league.night().card(1, "Ed", "Gus")]
    for scorecard, table in zip(scorecards, tables, strict=True):
        scorecard.body.update(table)
    return league, *scorecards


def play_out(league, first, second):
    """5–2, with a loner by Ann, and a tie at 2–2."""
    first.add(kind="hand", maker="a", result="march", alone=True, alone_by=league.ids["Ann"])
    first.taps("a1 b1 b1").send()
    second.body["lines"].clear()
    second.taps("a1 b1 a1 b1").send()


def test_the_board_seats_players_by_name_and_ends_on_every_prize(tv, show, seated, accessible):
    league, first, second = seated
    tv.clock.install()
    show(league)
    seats = tv.locator(".board-seats > li")
    expect(seats.nth(3)).to_have_text(re.compile(r"Table 1\s*Di with Cy"))
    expect(seats.last).to_contain_text("Ivy has a bye")
    expect(tv.locator(".board-stage")).to_have_text("Game 1 of 1")
    accessible(tv)

    second.taps("a1").send()
    expect(tv.locator(".board-note")).to_have_text(["No score yet", "Hand 2 of 4"])
    play_out(league, first, second)
    expect(tv.locator(".board-note")).to_have_text(["Final", "Final, tied"])
    expect(tv.locator(".board-side.won")).to_have_text("Ann & Bo 5")

    league.night().close()
    expect(tv.locator(".board-winner")).to_have_text(re.compile(r"Winner\s*Ivy.*A ham$"))
    expect(tv.locator(".board")).not_to_contain_text(NOT_FOR_ONE_NIGHT)
    tv.clock.run_for(10_500)
    expect(tv.locator(".board-side-prizes .board-name")).to_have_text(
        ["2nd place · A pie", "Ann and Bo", "Last place · A spoon", "Cy and Di", "Most loners · A hat", "Ann"]
    )


def test_one_nights_public_pages_and_paper_speak_of_players_and_of_no_season(
    server, seated, phone, accessible
):
    league, first, second = seated
    page = signed_in(phone(), server)
    page.goto(f"{server.url}/l/{league.slug}/teams/{league.ids['Di']}")
    expect(page.get_by_role("region", name="Next table")).to_contain_text(
        "Table 1, with Cy, against Ann & Bo"
    )
    page.goto(f"{server.url}/print/{league.slug}/seating")
    expect(page.locator(".paper-seats li").nth(4)).to_have_text("2 Ed with Flo")
    play_out(league, first, second)
    league.night().close()

    def opens(link, *words):
        page.get_by_role("navigation").get_by_role("link", name=link).click()
        for each in words:
            expect(page.locator("main")).to_contain_text(each)
        expect(page.locator("#app")).not_to_contain_text(NOT_FOR_ONE_NIGHT)

    opens("Winners for the bar", "Ivy", "A ham", "CyDiLast place: A spoon")
    opens("Scorecards", "Most points in 4 hands.")
    opens("Room passes", "Scan it, then pick your name")
    page.get_by_role("link", name="Rule sheet").click()
    expect(page.locator("main")).to_contain_text("Coffee is free.")

    page.goto(f"{server.url}/l/{league.slug}")
    expect(page.locator(".tabs a")).to_have_text(["Tonight", "Players", "Stats"])
    opens("Tonight", "Most loners Ann A hat", "Final, tied")
    tied = page.locator(".standings tr", has=page.get_by_role("link", name="Ed"))
    expect(tied.locator(".number")).to_have_text(["0–0–1", "2", "0", "0"])
    assert page.locator(".scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    accessible(page)
    opens("Stats", "Player by player")
    opens("Players")
    page.get_by_role("link", name="Flo").click()
    expect(page.locator(".opponents li")).to_have_text(["Gus 0–0–1", "Hal 0–0–1"])
    expect(page.locator(".team-game")).to_contain_text(re.compile("Tied.*Flo & Ed.*Gus & Hal"))


def test_a_season_strikes_out_dropped_weeks_and_marks_who_has_withdrawn(server, phone):
    league = server.league("ABCD", games_per_night=1, best_weeks=1, rank_by="points")
    for week, points in ((1, 11), (2, 12)):
        league.night(week).beats(1, "A", "B", points, 3)
        league.night(week).beats(1, "C", "D", 10, 3)
        league.night(week).close()
    league.api.put(f"{league.path}/teams/{league.ids['D']}/withdrawal", {"week": 3})
    page = phone()
    page.goto(f"{server.url}/l/{league.slug}/season")

    rows = page.locator(".standings tbody tr")
    expect(rows.first.locator(".week-dropped")).to_have_text("11")
    expect(rows.filter(has_text="withdrawn").get_by_role("link")).to_have_text("D")
    expect(page.locator(".standings small")).to_have_count(0)
    page.get_by_role("button", name="Show tie-breaks").click()
    expect(page.locator(".standings small")).to_contain_text("plus/minus")
