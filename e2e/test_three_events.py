"""Three nights that are not the brewery's league, each played to its prizes. One table has a real phone."""

import pytest
from playwright.sync_api import expect

from e2e.table.conftest import Pub

ONE_NIGHT = {"regular_weeks": 1, "playoffs": False, "rank_by": "points"}
PLAYERS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee", "Max", "Nan"]


class Event(Pub):
    def sign_up(self, count, **rules):
        self.found({name: [name] for name in PLAYERS[:count]}, partners="rotating", **ONE_NIGHT, **rules)

    def seats(self, table):
        """`"Ann Bo Cy Di"`: Ann and Bo against Cy and Di."""
        a, partner_a, b, partner_b = (self.league.ids[name] for name in table.split())
        return {"teams": {"a": a, "b": b}, "partners": {"a": partner_a, "b": partner_b}}

    def seat_by_hand(self, round_, *tables, byes=""):
        byes = [self.league.ids[name] for name in byes.split()]
        self.night.draw(round_, tables=[self.seats(table) for table in tables], byes=byes)

    def plays(self, round_, table, hands):
        card = self.night.card(round_, table.split()[0], table.split()[2])
        card.taps(hands).send(**self.seats(table))

    def player(self, name):
        """A phone that has scanned the room's pass, and said whose it is."""
        phone = self.phone().scans(self.league.issue_pass())
        phone.says("Who are you?")
        phone.presses(name)
        return phone

    def order(self):
        return [(row["name"], row["points_for"]) for row in self.night.read()["standings"]]

    def board(self, page):
        page.goto(f"{self.server.url}/board/{self.league.slug}")
        return page.locator("body")


@pytest.fixture
def event(server, phone):
    event = Event(server, phone)
    yield event
    event.close()


def taps(phone, *hands):
    """`(0, "1")` is +1 for the phone's own side."""
    for side, key in hands:
        before = phone.page.locator(".last").text_content()
        phone.tap(phone.page.locator(".side h2").nth(side).text_content(), key)
        expect(phone.page.locator(".last")).not_to_have_text(before)


def test_a_brewerys_drop_in_night_goes_to_the_most_points_and_not_the_most_wins(event, laptop):
    event.found(games_per_night=2, weekly_prize="A growler", **ONE_NIGHT)
    night = event.night
    night.draw(1, "AB", "CD")
    phone = event.seat("B")
    phone.taps("B4 A4 B4 A4 B1 A2")
    night.beats(1, "C", "D", 10, 3)

    night.draw(2, "AC", "BD")
    night.clock(2, "start")
    phone.presses("Next game")
    phone.taps("B4 B4 B1 B4")
    phone.has_sent()
    late = night.card(2, "A", "C").taps("a4 b2 a2 b1")
    event.time_passes(minutes=27)
    late.send(done=True)
    night.close()

    assert event.order() == [("B", 22), ("A", 16), ("C", 13), ("D", 3)]
    phone.says("B win the night")
    phone.no_longer_says("Week")
    expect(event.board(laptop())).to_contain_text("A growler")


def test_a_clubs_progressive_night_moves_the_losers_and_splits_the_partners(event, laptop):
    rules = {"hands_per_game": 8, "game_minutes": None, "seating": "losers_move", "ties": "unscored_hand"}
    event.sign_up(8, games_per_night=2, weekly_prize="The club cup", **rules)
    phone = event.player("Bo")
    phone.says("Waiting for the seating")
    event.seat_by_hand(1, "Ann Bo Cy Di", "Ed Flo Gus Hal")
    phone.says("Table 1, with Ann, against Cy and Di.")

    taps(phone, (0, "2"), (0, "2"), (0, "e"), (1, "1"))
    phone.presses("More", "Misdeal")
    phone.says("Hand 5 of 8")
    taps(phone, (0, "2"), (0, "2"), (0, "1"), (0, "1"))
    phone.says("Ann & Bo win")
    phone.says("You stay at this table, and change partners.")
    event.plays(1, "Ed Flo Gus Hal", "a1 a1 a1 a1 a1 b1 b1 b1")
    phone.has_sent()

    # Gus and Hal come up from the last table, and Cy and Di go down to it.
    event.night.draw(2)
    event.time_passes(seconds=21)
    phone.says("Game 2 of 2")
    phone.says("against")
    ids = event.league.ids
    tables = [[*game["teams"].values(), *game["partners"].values()] for game in event.night.round(2)["games"]]
    assert [sorted(map(event.league.name, table)) for table in tables] == [
        ["Ann", "Bo", "Gus", "Hal"],
        ["Cy", "Di", "Ed", "Flo"],
    ]
    expect(phone.page.locator(".side h2").nth(1)).to_contain_text("Ann")
    taps(phone, *[(0, "1"), (1, "1")] * 4)
    phone.says("Tied: one more hand, for no points.")
    taps(phone, (0, "2"))
    phone.says("by the tie-break hand")
    phone.shows(4, 4)
    phone.has_sent()
    a, b, partner_a, partner_b = map(event.league.name, tables[1])
    event.plays(2, f"{a} {partner_a} {b} {partner_b}", "a1 b1 a1 b1 a1 b1 a1 b1 a4")
    event.night.close()

    assert event.order()[:2] == [("Bo", 16), ("Ann", 16)]
    assert dict(event.order()[2:]) == {"Ed": 9, "Flo": 9, "Gus": 7, "Hal": 7, "Cy": 5, "Di": 5}
    assert event.night.read()["winner"]["team"] == ids["Bo"]
    phone.says("Bo wins the night")
    expect(event.board(laptop())).to_contain_text("The club cup")


def test_an_offices_fundraiser_with_a_late_arrival_a_leaver_and_a_table_offline(event, laptop, accessible):
    side_prizes = [
        {"for": "place", "place": 2, "prize": "A mug"},
        {"for": "place", "place": 3, "prize": "A pen"},
        {"for": "last", "prize": "A rule book"},
        {"for": "most_loners", "prize": "A crown"},
    ]
    rules = {"hands_per_game": 4, "game_minutes": None, "ties": "stand", "bye_points_for": 8}
    event.sign_up(14, games_per_night=3, weekly_prize="A day off", side_prizes=side_prizes, **rules)
    night = event.night

    night.check_in(PLAYERS[:13])
    event.seat_by_hand(1, "Bo Ann Cy Di", "Ed Flo Gus Hal", "Ida Jo Kit Lee", byes="Max")
    phone = event.player("Ann")
    taps(phone, (0, "4"))
    phone.says("Who went alone?")
    accessible(phone.page)
    phone.page.locator(".prompt").get_by_role("button", name="Ann").click()
    taps(phone, (0, "1"), (1, "2"), (1, "1"))
    phone.says("Bo & Ann win")
    event.plays(1, "Ed Flo Gus Hal", "a2 a2 b2 b2")
    event.plays(1, "Ida Jo Kit Lee", "a1 a1 a1 a1")
    phone.has_sent()

    # Nan has come. Ann's table hears nothing of its seats, and lists its sides and partners its own way.
    phone.goes_offline()
    night.check_in(PLAYERS)
    event.seat_by_hand(2, "Nan Ida Ed Ann", "Bo Gus Kit Max", "Cy Flo Hal Jo", byes="Di Lee")
    phone.presses("Next game", "No signal", "Ed", "Ida", "Nan")
    taps(phone, (0, "4"))
    phone.page.locator(".prompt").get_by_role("button", name="Ann").click()
    taps(phone, (1, "4"), (0, "2"), (1, "2"))
    phone.says("It’s a tie")
    event.plays(2, "Bo Gus Kit Max", "a1 a1 a1 b1")
    event.plays(2, "Cy Flo Hal Jo", "a1 a1 b2 b2")
    phone.comes_online()
    phone.has_sent()

    night.check_in([name for name in PLAYERS if name != "Max"])
    event.seat_by_hand(3, "Di Jo Gus Ann", "Bo Ida Ed Hal", "Cy Lee Flo Nan", byes="Kit")
    event.time_passes(seconds=21)
    phone.says("Game 3 of 3")
    phone.says("Table 1, with Gus, against Di and Jo.")
    phone.presses("More", "Type the final score")
    phone.types(6, 1)
    event.plays(3, "Bo Ida Ed Hal", "a1 b1 b1 b1")
    event.plays(3, "Cy Lee Flo Nan", "a1 a1 b1 b1")
    phone.says("Gus & Ann win")
    phone.has_sent()
    night.close()

    week, name = night.read(), event.league.name
    assert event.order()[:4] == [("Ann", 17), ("Gus", 13), ("Ed", 13), ("Di", 12)]
    assert dict(event.order()[4:]) == {
        "Hal": 11,
        "Ida": 11,
        "Lee": 10,
        "Bo": 9,
        "Jo": 9,
        "Kit": 9,
        "Max": 9,
        "Flo": 8,
        "Nan": 8,
        "Cy": 7,
    }
    assert [(won["prize"], list(map(name, won["teams"]))) for won in week["side_prizes"]] == [
        ("A mug", ["Gus"]),
        ("A pen", ["Ed"]),
        ("A rule book", ["Cy"]),
        ("A crown", ["Ann"]),
    ]
    assert [week["standings"][0][figure] for figure in ("wins", "ties", "loners")] == [2, 1, 2]
    phone.says("Ann wins the night")
    phone.says("You win: A crown")
    board = event.board(laptop())
    for prize in ("A day off", "A mug", "A rule book"):
        expect(board).to_contain_text(prize)
