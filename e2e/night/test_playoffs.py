from playwright.sync_api import expect

from e2e.night.screen import NightScreen


def season_of(server, *games, **rules):
    """One regular week of one game, in which each winner has the points given."""
    league = server.league(
        [team for game in games for team in game[:2]], regular_weeks=1, games_per_night=1, **rules
    )
    for game in games:
        league.night().beats(1, *game)
    league.night().close()
    return league


def seeds(league):
    return "".join(map(league.name, league.api.get(f"{league.path}/playoffs")["seeds"]))


def test_playoffs_run_from_who_is_here_to_a_champion(server, phone, accessible):
    games = ("A", "F", 13, 1), ("B", "E", 12, 2), ("C", "D", 11, 3)
    league = season_of(server, *games, league_prize_goes_to="playoffs", league_prize="A keg")
    screen = NightScreen(phone(), server, f"{league.slug}/week/2")
    page = screen.page
    expect(screen.step).to_contain_text("Before play")
    expect(screen.tables).to_have_count(0)
    page.get_by_role("link", name="Seed the playoffs").click()
    expect(page.get_by_text("6 teams need 3 rounds")).to_be_visible()
    page.get_by_role("checkbox", name="B One").uncheck()
    screen.pick("Who plays?", "The top 3")
    expect(page.get_by_text("3 teams need 2 rounds")).to_be_visible()
    accessible(page)
    screen.press("Seed the playoffs")
    screen.asks("Playoff night is not today")
    screen.finish("Run it now")
    screen.press("Seed in a latecomer")
    assert seeds(league) == "ACD"

    expect(page.get_by_role("checkbox", name="E One")).to_be_checked()
    page.get_by_role("checkbox", name="B One").check()
    screen.press("Seed the playoffs")
    page.get_by_role("link", name="Go to playoff night").click()
    assert seeds(league) == "ABC"

    expect(screen.step).to_contain_text("Semifinals")
    screen.press("Start the clock")
    screen.clock_reads(r"24:\d\d")
    league.night(2).beats(1, "C", "B")
    expect(screen.step.get_by_role("heading")).to_have_text("Final")
    screen.table("A").click()
    screen.type_score({"A": 9, "C": 10})
    screen.finish("Save as the final score")
    screen.press("Close the night")
    expect(screen.sheet).to_contain_text("C will be the playoff champion.")
    screen.finish("Close the night")
    champion = page.get_by_role("region", name="Playoff champion")
    expect(champion.get_by_role("heading")).to_have_text("C")
    expect(page.get_by_role("link", name="Start next season")).to_be_visible()

    page.get_by_role("link", name="Playoffs", exact=True).click()
    season_winner = page.get_by_role("region", name="Season winner")
    expect(season_winner.get_by_role("heading")).to_have_text("A")
    expect(season_winner).not_to_contain_text("A keg")
    expect(champion).to_contain_text("A keg")
    accessible(page)

    league.api.post(f"{league.path}/disqualifications", {"team": league.ids["C"], "week": 2, "season": False})
    for address in ("playoffs", "week/2"):
        screen.visit(f"{league.slug}/{address}")
        expect(champion).to_contain_text("C is not eligible, so the prize goes to A.")
        expect(champion).not_to_contain_text("A keg")


def test_tied_teams_draw_cards_for_their_seeds(server, laptop, accessible):
    league = season_of(server, ("A", "C", 11, 4), ("B", "D", 10, 3), ("E", "F", 10, 3))
    server.clock.advance(days=7)
    screen = NightScreen(laptop(), server, f"{league.slug}/playoffs")
    screen.pick("Who plays?", "The top 3")
    screen.press("Break the tie by high card")
    draws = screen.page.get_by_role("region", name="High card")
    expect(draws.get_by_role("combobox")).to_have_count(2)
    screen.pick("B", "Ace")
    screen.pick("E", "Jack")
    screen.press("Record these cards", "Take back these cards")
    screen.finish("Take them back")
    screen.pick("B", "2")
    screen.pick("E", "Jack")
    accessible(screen.page)
    screen.press("Record these cards", "Seed the playoffs")
    expect(screen.page.get_by_role("link", name="Go to playoff night")).to_be_visible()
    assert seeds(league) == "AEB"
