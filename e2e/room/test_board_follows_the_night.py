import re

from playwright.sync_api import expect

TEAMS = ["Bower Hour", "In the Barn", "Aces", "<b>Loners</b>", "Jokers"]
BOWERS, BARN, ACES, LONERS, JOKERS = TEAMS


def test_the_board_follows_a_whole_night_untouched(server, tv, show, pass_time, accessible):
    league = server.league(TEAMS, games_per_night=2)
    night, clock = league.night(), tv.get_by_role("timer")
    tables, standings = tv.locator(".board-table"), tv.locator(".standings-team")
    show(league)
    night.check_in(TEAMS)
    expect(tv.get_by_text("5 teams checked in")).to_be_visible()
    expect(tv.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    accessible(tv)

    night.draw(1, (BOWERS, BARN), (ACES, LONERS), bye=JOKERS)
    night.clock(1, "start")
    expect(tv.get_by_text("Week 1 · Game 1 of 2")).to_be_visible()
    expect(clock).to_have_text(re.compile(r"Time left 2\d:\d\d"))
    expect(tv.locator(".board-bye")).to_contain_text("Jokers has the bye")
    first = night.card(1, BOWERS, BARN)
    first.taps("a4 b1").send()
    expect(tables.first.locator(".board-side")).to_have_text(["Bower Hour 4", "In the Barn 1"])
    expect(tv.locator(".changed")).to_have_text(["4", "1"])
    expect(tv.locator(".announcer")).to_have_text("Table 1: Bower Hour 4, In the Barn 1.")
    first.taps("a4 a2").send()
    expect(tables.first.locator(".won")).to_have_text("Bower Hour 10")
    expect(standings.first).to_have_text(BOWERS)

    second = night.card(1, ACES, LONERS)
    second.taps("a2 b2").send()
    night.clock(1, "pause")
    expect(clock).to_contain_text("Paused")
    accessible(tv)
    night.clock(1, "resume")
    pass_time(league, minutes=25)
    expect(clock).to_have_text(re.compile(r"Break [0-5]:\d\d"))
    second.send()
    expect(tables.last).to_contain_text("Tied: one more hand")
    second.taps("b1").send()
    expect(tables.last).to_contain_text("Final, on the tie-break hand")

    # The second game is drawn with real cards, so the tables' own cards make it.
    night.beats(2, BOWERS, JOKERS, 10, 2)
    night.beats(2, LONERS, BARN, 10, 9)
    night.card(2, ACES, None).send()
    expect(tv.get_by_text("Game 2 of 2")).to_be_visible()
    expect(tables.locator(".won")).to_have_text(["Bower Hour 10", "<b>Loners</b> 10"])

    night.close()
    winner = tv.locator(".board-winner")
    expect(winner.get_by_role("heading")).to_have_text(BOWERS)
    expect(winner).to_contain_text("Tied with <b>Loners</b> on 2 wins; won on points, 20 to 13.")
    expect(winner).to_contain_text("six-pack")
    expect(standings).to_have_text([BOWERS, LONERS, ACES, JOKERS, BARN])
    accessible(tv)

    pass_time(league, hours=7)
    expect(tv.get_by_text("Week 1 winner: Bower Hour")).to_be_visible()


def test_one_stray_table_does_not_take_the_board_or_the_public_page_from_the_room(server, tv, show):
    league = server.league("ABCD")
    night = league.night()
    night.draw(1, "AB", "CD")
    night.beats(1, "A", "B")
    night.card(3, "A", "B").taps("a1").send()
    show(league)

    expect(tv.locator(".board-stage")).to_have_text("Week 1 · Game 1 of 4")
    expect(tv.locator(".board-note")).to_have_text(["Final", "No score yet", "Game 3 · Playing"])
    expect(tv.locator(".changed")).to_have_count(0)
    tv.goto(f"{server.url}/l/{league.slug}")
    expect(tv.locator(".week h3")).to_have_text(["Game 1 of 4", "Standings so far", "Game 3 of 4"])


def test_playoff_night_shows_the_bracket_and_then_the_champion(server, tv, show, pass_time, accessible):
    league = server.league("ABC", regular_weeks=1, games_per_night=1, league_prize_goes_to="playoffs")
    league.night().draw(1, "AB", bye="C")
    league.night().beats(1, "A", "B")
    league.night().close()
    show(league)
    pass_time(league, days=7)
    expect(tv.locator(".board-winner")).to_contain_text("Season winner")

    league.api.post(f"{league.path}/playoffs")
    playoffs = league.night(2)
    semi = playoffs.card(1, "B", "C")
    semi.taps("a4 b1").send()
    seats = tv.get_by_role("list", name="Semifinals").locator(".bracket-seat")
    expect(seats).to_have_text([re.compile("Seed 1A"), "Rests this round", "Seed 2C1", "Seed 3B4"])
    pass_time(league, minutes=8)
    expect(tv.locator(".bracket-table")).to_contain_text("Last heard")
    accessible(tv)

    semi.taps("a4 a2").send()
    playoffs.clock(2, "start")
    expect(tv.get_by_role("timer")).to_be_visible()
    playoffs.beats(2, "B", "A", 10, 8)
    expect(tv.locator(".board-winner h2")).to_have_text("B")
    expect(tv.locator(".board-winner")).to_contain_text("Beat A 10–8 in the final.")
    expect(tv.get_by_role("timer")).to_have_count(0)
    accessible(tv)

    expect(tv.locator(".board-prize")).to_contain_text("$100")
    seat = league.api.get(league.path)["teams"][1]["players"][0]["id"]
    league.api.put(f"{playoffs.path}/substitutes/{seat}", {"name": "Sam"})
    expect(tv.locator(".board-players")).to_have_text("Sam & B Two")
    league.api.post(f"{league.path}/disqualifications", {"team": league.ids["B"], "week": 2, "season": True})
    passed_down = "B is not eligible, so the prize goes to A."
    expect(tv.locator(".board-prize")).to_have_text(passed_down)
    tv.goto(f"{server.url}/l/{league.slug}/playoffs")
    champion = tv.get_by_role("region", name="Playoff champion")
    expect(champion).to_contain_text(re.compile(f"Sam & B Two.*{passed_down}"))
    expect(champion).not_to_contain_text("$100")
