from playwright.sync_api import expect

from e2e.night.screen import NightScreen


def create(screen, name):
    screen.page.get_by_label("League name").fill(name)
    screen.press("Create the league")
    screen.page.wait_for_url("**/teams")
    return screen.server.api.get(f"/api/v1/leagues/{screen.page.url.split('/')[-2]}")


def test_set_up_asks_six_questions_and_ends_with_passes(server, phone, accessible):
    screen = NightScreen(phone(timezone_id="America/Chicago"), server)
    page = screen.page
    page.get_by_role("link", name="Set up a league").click()
    expect(page.get_by_role("group")).to_have_count(6)
    accessible(page)
    page.get_by_label("First night").fill("2031-01-06")
    for answer in ("Six weeks", "Playoff champion", "4 points", "Stop at ten", "A usual win", "Play it out"):
        page.get_by_role("radio", name=answer).check()
    league = create(screen, "Zoë's <b>Mondays</b>")

    assert (league["first_night"], league["timezone"]) == ("2031-01-06", "America/Chicago")
    assert league["rules"].items() >= {
        ("regular_weeks", 6),
        ("league_prize_goes_to", "playoffs"),
        ("shutout_euchre_points", 4),
        ("cap_points_at_target", True),
        ("bye_points_for", 10),
        ("bye_points_against", 5),
        ("last_hand_seconds", 300),
    }
    expect(page.get_by_role("banner")).to_contain_text("Zoë's <b>Mondays</b>")

    for team in "AB":
        server.api.post(
            f"/api/v1/leagues/{league['slug']}/teams", {"name": team, "players": [f"{team}1", f"{team}2"]}
        )
    page.get_by_role("link", name="Next: passes for the tables").click()
    expect(page.get_by_role("img", name="A pass for any table")).to_be_visible()
    expect(page.get_by_text("Phones can’t reach this address")).to_be_visible()
    expect(page.get_by_role("link", name="Print the passes")).to_have_attribute(
        "href", f"/print/{league['slug']}/passes"
    )
    accessible(page)
    page.get_by_role("link", name="Go to the night").click()
    expect(screen.step.get_by_role("button", name="Check in teams")).to_be_visible()


def test_the_chosen_answers_are_the_default_rules(server, laptop):
    made = create(NightScreen(laptop(), server, "-/new"), "As it comes")
    assert made["rules"] == server.api.get(server.league().path)["rules"]


def test_a_refused_name_is_explained_and_the_answers_stay(server, laptop):
    screen = NightScreen(laptop(), server, "-/new")
    screen.page.get_by_role("radio", name="Six weeks").check()
    screen.page.get_by_label("League name").fill("   ")
    screen.press("Create the league")
    expect(screen.page.get_by_label("League name")).to_have_attribute("aria-invalid", "true")
    expect(screen.page.get_by_role("radio", name="Six weeks")).to_be_checked()


def test_the_menu_leads_everywhere_and_back(server, phone, accessible):
    league = server.league(name="Menu League")
    screen = NightScreen(phone(), server)
    page = screen.page
    page.get_by_role("link", name="Menu League").click()
    page.get_by_role("link", name="More", exact=True).click()
    expect(page.get_by_role("link", name="TV board")).to_have_attribute("href", f"/board/{league.slug}")
    accessible(page)
    page.go_back()
    expect(page.get_by_role("link", name="Night", exact=True)).to_have_attribute("aria-current", "page")
    screen.visit("no-such-league")
    expect(page.get_by_text("There is no such league")).to_be_visible()
