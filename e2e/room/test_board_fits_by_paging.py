from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.server import eventually

PAGE_MS = 10_000
CUT_OFF = """() => [...document.querySelectorAll(
    ".board, .board-scene, .board-panel, .board-hero, .board-table, .draw, .scroller")]
  .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
  .concat([...document.querySelectorAll(".board-name > span")].filter((words) =>
    words.style.webkitLineClamp || words.scrollWidth > words.clientWidth
    || words.offsetHeight > words.parentElement.clientHeight))
  .map((box) => box.className || box.textContent)"""


def names(count):
    return [f"The Long-Winded Left Bowers No. {number:02}" for number in range(count)]


@pytest.fixture
def turn_pages(tv):
    """Stops the TV's timers, so that its pages turn only when the test says."""
    now = datetime.now(UTC)
    tv.clock.install(time=now)
    tv.clock.pause_at(now + timedelta(minutes=5))

    def turn(selector, pages):
        seen = []
        tv.clock.run_for(500)
        for _ in range(pages):
            assert tv.evaluate(CUT_OFF) == []
            seen.append(tv.locator(selector).all_text_contents())
            tv.clock.run_for(PAGE_MS)
        return seen

    return turn


@pytest.mark.parametrize(("teams", "pages"), [(4, 1), (16, 1), (64, 4)])
def test_every_team_comes_round_at_its_table_and_in_the_standings(server, tv, show, turn_pages, teams, pages):
    everyone = names(teams)
    league = server.league(everyone, name="Thursday Night Euchre at the Old Mill Brewing Company")
    league.night().draw(1, *zip(everyone[::2], everyone[1::2], strict=True))
    show(league)
    expect(tv.locator(".board-table").first).to_be_visible()

    for selector in (".board-table .board-name", ".standings-team"):
        assert sorted(name for page in turn_pages(selector, pages) for name in page) == everyone
    expect(tv.locator(".board-page")).to_have_count(0 if pages == 1 else 2)


def test_a_big_draw_pages_and_the_pages_can_be_held(server, tv, show, turn_pages):
    everyone = names(35)
    league = server.league(everyone)
    league.night().draw(1)
    show(league)
    expect(tv.locator(".draw")).to_be_visible()
    assert sorted(name for page in turn_pages(".draw-after", 2) for name in page) == everyone

    tv.get_by_role("button", name="Hold pages").press("Enter")
    first, second = turn_pages(".draw-after", 2)
    assert first == second


def test_a_full_page_of_the_draw_leaves_room_to_tell_of_a_trade(server, tv, show):
    league = server.league([f"{name}, of Kalamazoo and the Lakes" for name in names(17)], games_per_night=9)
    for round_ in range(1, 9):
        league.night().draw(round_)
    assert any(league.night().draw(9, redraw=True)["draw"]["trade"] for _ in range(50))
    show(league)
    expect(tv.locator(".draw-trade")).to_be_visible()
    assert tv.evaluate(CUT_OFF) == []


def test_a_room_of_64_players_finds_its_seats_within_two_pages(server, tv, show, turn_pages):
    everyone = [f"Alexandra Featherstone {number:02}" for number in range(64)]
    league = server.league({name: [name] for name in everyone}, partners="rotating")
    league.night().draw(1)
    show(league)
    expect(tv.get_by_text("Find your table")).to_be_visible()
    assert [name for page in turn_pages(".board-seat-name", 2) for name in page] == everyone


def test_every_team_of_a_big_playoff_finds_itself_within_two_pages(server, tv, show, turn_pages):
    everyone = names(41)
    league = server.league(everyone, regular_weeks=1, games_per_night=1)
    league.night().beats(1, *everyone[:2])
    league.night().close(accept_absences=True)
    league.api.post(f"{league.path}/card-draws")
    league.api.post(f"{league.path}/playoffs")
    show(league)
    expect(tv.get_by_text("Waiting for an opponent")).to_be_visible()

    assert {name for page in turn_pages(".board-scene .board-name", 2) for name in page} == set(everyone)


def test_the_longest_names_stay_in_their_boxes_from_the_draw_to_the_champion(server, tv, show):
    def longest(start):
        return f"{start} Wonderfully Mammoth Whirlwind Wombats of Western Michigan"[:60]

    teams = {longest(team): [longest(f"{team}1"), longest(f"{team}2")] for team in "ABC"}
    a, b, c = teams
    prizes = dict.fromkeys(("weekly_prize", "player_prize", "league_prize"), longest("A prize of") * 2)
    league = server.league(
        teams, regular_weeks=1, games_per_night=3, league_prize_goes_to="playoffs", **prizes
    )
    night = league.night()

    def fits(selector):
        expect(tv.locator(selector).first).to_be_visible()
        assert tv.evaluate(CUT_OFF) == [], selector

    night.draw(1, (b, c), bye=a)
    night.draw(2, (a, c), bye=b)
    next(None for _ in range(50) if night.draw(3, redraw=True)["draw"]["trade"])
    show(league)
    fits(".draw-trade")
    for round_, winner, loser in [(1, b, c), (2, a, c), (3, a, b)]:
        night.beats(round_, winner, loser)
    night.close()
    fits(".board-winner")
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    fits(".bracket")
    league.night(2).beats(1, b, a)
    fits(".board-last-rounds")


def test_the_last_night_shows_its_own_winner_and_the_seasons_in_turn(server, tv, show, turn_pages):
    everyone = names(4)
    league = server.league(everyone, regular_weeks=2, games_per_night=1, playoffs=False)
    for night in map(league.night, (1, 2)):
        night.beats(1, *everyone[:2], 10, 3)
        night.beats(1, *everyone[2:], 10, 4)
        night.close()
    show(league)
    expect(tv.locator(".board-winner")).to_be_visible()
    # The season's winner comes in an answer of its own, and until then there is only one page.
    eventually(lambda: ["Season winner"] in turn_pages(".board-winner .eyebrow", 1))

    assert sorted(turn_pages(".board-winner .eyebrow", 2)) == [["Season winner"], ["Week 2 winner"]]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_small_screen_with_doubled_text_scrolls_only_downwards(server, tv, show, size):
    everyone = names(4)
    league = server.league(everyone)
    league.night().draw(1, everyone[:2], everyone[2:])
    league.night().clock(1, "start")
    tv.set_viewport_size({"width": size[0], "height": size[1]})
    show(league)
    tv.evaluate("document.documentElement.style.fontSize = '200%'")

    expect(tv.locator(".board-table")).to_have_count(2)
    assert tv.evaluate("document.documentElement.scrollWidth") == size[0]
