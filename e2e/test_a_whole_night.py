"""Seven teams play four games, by tapping on phones, from check-in to the weekly winners' file.

Each step has a shorter test of its own, so only the matrix plays them all in a row.
"""

import csv
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.clock import fit_clock
from e2e.night.screen import NightScreen
from e2e.table.phone import Phone

BOWER, ZOE, BARN, TRUMP = "Bower Hour", "Zoë's Loners", "In the Barn", "=Trump"
STICK, NINE, FARMER = "Stick It", "Nine Lives", "Farmer's Hand"
TEAMS = {
    BOWER: ["Ann", "Bo"],
    ZOE: ["Zoë", "José"],
    BARN: ["Jo", "Kit"],
    TRUMP: ["Di", "Ed"],
    STICK: ["Fay", "Gus"],
    NINE: ["Hal", "Ivy"],
    FARMER: ["Lou", "Max"],
}


class Room:
    """The organizer, and the phones of the four teams that keep score."""

    def __init__(self, server, new_phone):
        server.clock.set(datetime(2027, 1, 12, 0, 0, tzinfo=UTC))
        self.server, self.league = server, server.league(TEAMS)
        self.organizer = NightScreen(new_phone(), server, self.league.slug)
        self.phones = {}
        for team in (BOWER, ZOE, BARN, TRUMP):
            page = fit_clock(new_phone(), server.clock.shift)
            self.phones[team] = Phone(page, server.url).scans(self.league.issue_pass(team))

    def begin(self, number, *pairs, bye):
        if number > 1:
            self.take_a_break()
        self.organizer.record_draw(*pairs)
        expect(self.organizer.tables).to_contain_text(f"{bye} has the bye")
        self.organizer.press("Start the clock")
        self.organizer.clock_reads(r"24:\d\d")
        for team, _ in pairs:
            self.phones[team].says(f"Game {number} of 4")

    def tap(self, team, opponent, hands):
        """On `team`'s phone. `"us1 theme"`: we made it, then they euchred us."""
        phone, sides = self.phones[team], {"us": team, "them": opponent}
        last_line = phone.page.locator(".last")
        for hand in hands.split():
            before = last_line.text_content()
            phone.tap(sides[hand[:-1]], hand[-1])
            expect(last_line).not_to_have_text(before)

    def copy_from_paper(self, team, ours, theirs):
        self.phones[team].presses("Type the final score")
        self.phones[team].types(ours, theirs)

    def time_passes_to(self, round_, seconds_past_the_deadline):
        deadline = datetime.fromisoformat(self.league.night().round(round_)["deadline"])
        self.time_passes((deadline - self.server.clock()).total_seconds() + seconds_past_the_deadline)

    def take_a_break(self):
        """A phone holds a result for a while before it follows the draw."""
        for phone in self.phones.values():
            phone.says(re.compile("Game over|have the bye"))
            phone.has_sent()
        self.time_passes(60)

    def time_passes(self, seconds):
        self.server.clock.advance(seconds=seconds)
        for phone in self.phones.values():
            phone.lives_through(seconds=seconds)


def game_one_ends_at_ten_on_time_and_by_the_tie_break_hand(room):
    organizer = room.organizer
    room.begin(1, (BOWER, TRUMP), (ZOE, STICK), (BARN, NINE), bye=FARMER)

    room.tap(BOWER, TRUMP, "us4 them1 them4")
    organizer.shows({BOWER: 4, TRUMP: 5}, "Playing")
    room.phones[BOWER].presses("Undo")
    organizer.shows({BOWER: 4, TRUMP: 1}, "Playing")
    room.tap(BOWER, TRUMP, "theme us4 us2")
    organizer.shows({BOWER: 10, TRUMP: 3}, "Final")
    room.phones[TRUMP].says(f"{BOWER} win")

    room.tap(ZOE, STICK, "us4 them4 use them1 us1")
    room.tap(BARN, NINE, "us4 them2 theme")
    organizer.shows({ZOE: 7, STICK: 5}, "Playing")
    organizer.shows({BARN: 4, NINE: 4}, "Playing")
    room.time_passes_to(1, 90)
    organizer.shows({ZOE: 7, STICK: 5}, "Time up")
    organizer.shows({BARN: 4, NINE: 4}, "Tie-break hand")

    room.phones[ZOE].presses("Confirm 7–5")
    organizer.shows({ZOE: 7, STICK: 5}, "Final, on time")
    room.phones[BARN].says("Tied: one more hand")
    room.tap(BARN, NINE, "use")
    organizer.shows({BARN: 6, NINE: 4}, "Final, tie-break")
    room.phones[BARN].presses("Confirm 6–4")


def game_two_has_paper_scores(room):
    organizer = room.organizer
    room.begin(2, (BOWER, STICK), (ZOE, FARMER), (BARN, TRUMP), bye=NINE)
    room.copy_from_paper(ZOE, 10, 2)
    room.tap(BARN, TRUMP, "us4 them4 them4 us4 us2")
    organizer.table(BOWER).click()
    organizer.type_score({BOWER: 6, STICK: 10})
    organizer.finish("Save as the final score")
    organizer.shows({BOWER: 6, STICK: 10}, "Final, by you")
    organizer.shows({ZOE: 10, FARMER: 2}, "Final")
    organizer.shows({BARN: 10, TRUMP: 8}, "Final")


def game_three_beats_both_leaders(room):
    room.begin(3, (BOWER, ZOE), (BARN, FARMER), (TRUMP, NINE), bye=STICK)
    room.tap(BOWER, ZOE, "them4 them4 us4 us4 use")
    room.copy_from_paper(BARN, 9, 10)
    room.copy_from_paper(TRUMP, 10, 4)
    expect(room.organizer.step).to_contain_text("3 of 3 tables finished")


def game_four_leaves_them_tied_on_points(room):
    room.begin(4, (ZOE, NINE), (BARN, STICK), (TRUMP, FARMER), bye=BOWER)
    room.phones[BOWER].says("You have the bye")
    room.tap(ZOE, NINE, "us4 them4 theme us4 us2")
    room.copy_from_paper(BARN, 10, 7)
    room.copy_from_paper(TRUMP, 11, 9)
    expect(room.organizer.step).to_contain_text("3 of 3 tables finished")


@pytest.mark.matrix
def test_a_seven_team_night(server, phone):
    room = Room(server, phone)
    organizer, page = room.organizer, room.organizer.page
    organizer.finish("Check in teams", "Check in 7 teams")

    game_one_ends_at_ten_on_time_and_by_the_tie_break_hand(room)
    game_two_has_paper_scores(room)
    game_three_beats_both_leaders(room)
    game_four_leaves_them_tied_on_points(room)
    expect(organizer.needs_you).to_have_count(0)
    organizer.press("Close the night")
    organizer.finish("Close the night")

    reason = "Tied with In the Barn on 3 wins and 35 points; won on plus/minus, +12 to +6."
    winner = page.get_by_role("region", name="Week 1 winner")
    expect(winner.get_by_role("heading")).to_have_text(ZOE)
    expect(winner).to_contain_text(reason)
    expect(winner).to_contain_text("A six-pack")
    room.phones[TRUMP].says(f"{ZOE} win the night")

    rows = page.get_by_role("table", name="The night’s standings").locator("tbody tr")
    expect(rows.get_by_role("rowheader")).to_contain_text([ZOE, BARN, BOWER, TRUMP, STICK, FARMER, NINE])
    assert [row.locator(".number").all_inner_texts() for row in rows.all()] == [
        ["3–1", "35", "+12"],
        ["3–1", "35", "+6"],
        ["3–1", "26", "+5"],
        ["2–2", "32", "−1"],
        ["2–2", "22", "−1"],
        ["2–2", "21", "−9"],
        ["1–3", "14", "−12"],
    ]

    with page.expect_download() as download:
        page.get_by_role("link", name="Winners as CSV").click()
    content = download.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf"), "without a BOM, Excel garbles the accents"
    assert list(csv.DictReader(content.decode("utf-8-sig").splitlines())) == [
        {
            "week": "1",
            "date": "2027-01-11",
            "team": "Zoë's Loners",
            "players": "Zoë & José",
            "wins": "3",
            "losses": "1",
            "points_for": "35",
            "points_against": "23",
            "plus_minus": "12",
            "decided_by": "plus_minus",
            "reason": reason,
        }
    ]
