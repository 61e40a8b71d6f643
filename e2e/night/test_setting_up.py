from playwright.sync_api import expect

from e2e.night.screen import NightScreen, enter, slow_wifi


def create(screen, name):
    screen.page.get_by_label("League name").fill(name)
    screen.press("Create the league")
    screen.page.wait_for_url("**/teams")
    return screen.server.api.get(f"/api/v1/leagues/{screen.page.url.split('/')[-2]}")


def test_set_up_asks_what_a_weekly_league_needs_and_ends_with_passes(server, phone, accessible):
    screen = NightScreen(phone(timezone_id="America/Chicago"), server)
    page = screen.page
    page.get_by_role("link", name="Set up a league").click()
    expect(page.get_by_role("heading", name="Set up a league")).to_be_visible()
    expect(page.get_by_text("Who sits where?")).to_be_hidden()
    accessible(page)
    page.get_by_label("First night").fill("2031-01-06")
    page.get_by_label("Weeks", exact=True).fill("6")
    page.get_by_label("Start time").fill("19:30")
    page.get_by_label("For the night’s winner").fill("A pitcher")
    expect(page.get_by_text("6 weeks for teams of two, then playoffs: 4 games to 10 or 25")).to_be_visible()
    for answer in ("Playoff champion", "4 points", "They don’t", "A usual win", "Play it out"):
        page.get_by_role("radio", name=answer).check()
    league = create(screen, "Zoë's <b>Mondays</b>")

    assert (league["first_night"], league["timezone"]) == ("2031-01-06", "America/Chicago")
    assert league["start_time"] == "19:30"
    assert league["rules"].items() >= {
        ("regular_weeks", 6),
        ("weekly_prize", "A pitcher"),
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
    expect(page.get_by_role("img", name="The room pass")).to_be_visible()
    expect(page.get_by_text("Phones can’t reach this address")).to_be_visible()
    expect(page.get_by_role("link", name="Print the passes")).to_have_attribute(
        "href", f"/print/{league['slug']}/passes"
    )
    accessible(page)
    page.get_by_role("link", name="Go to the night").click()
    expect(screen.step.get_by_role("button", name="Check in teams")).to_be_visible()


def test_the_chosen_answers_are_the_default_rules_and_no_prize_is_assumed(server, laptop):
    made = create(NightScreen(laptop(), server, "-/new"), "As it comes")
    no_prizes = {"weekly_prize": "", "player_prize": "", "league_prize": ""}
    assert made["rules"] == server.api.get(server.league().path)["rules"] | no_prizes


def test_a_night_of_rotating_partners_is_set_up_once_though_the_answer_is_lost(server, phone):
    screen = NightScreen(phone(), server, "-/new")
    page = screen.page
    page.get_by_role("radio", name="One night, rotating partners").check()
    expect(page.get_by_label("Weeks", exact=True)).to_be_hidden()
    page.get_by_label("Event name").fill("Office Fundraiser")
    for answer in ("After 4 hands", "The tie stands"):
        page.get_by_role("radio", name=answer).check()
    page.get_by_label("A bye scores your own average").uncheck()
    page.get_by_role("group", name="What does a bye score?").get_by_label("Other").check()
    page.get_by_label("A bye’s points for").fill("8")
    page.get_by_label("3rd place").fill("A mug")
    page.get_by_label("Most loners").fill("A hat")
    expect(page.get_by_text("One night with rotating partners: 4 games of 4 hands.")).to_be_visible()

    page.route("**/api/v1/leagues", lambda route: (route.fetch(), route.abort()), times=1)
    screen.press("Create the night")
    expect(page.get_by_role("alert").filter(has_text="reach")).to_be_visible()
    screen.press("Create the night")
    page.wait_for_url("**/teams")
    (made,) = (each for each in server.api.get("/api/v1/leagues")["leagues"] if "Office" in each["name"])
    rules = server.api.get(f"/api/v1/leagues/{made['slug']}")["rules"]
    assert [rules[key] for key in ("partners", "hands_per_game", "ties", "bye_points_for")] == [
        "rotating",
        4,
        "stand",
        8,
    ]
    assert rules["side_prizes"] == [
        {"for": "place", "place": 3, "prize": "A mug"},
        {"for": "most_loners", "prize": "A hat"},
    ]

    type_ten_names_on_bad_wifi(screen, f"/api/v1/leagues/{made['slug']}")


def type_ten_names_on_bad_wifi(screen, league):
    page, box = screen.page, screen.page.get_by_label("Player", exact=True)
    names = ["Ann Reyes", "Bo Lind", "Cy Young", "Di Fox", "Ed Roy", "Flo Sato", "Gus Park", "Hal Moss"]
    mishaps = {
        "Di Fox": lambda route: route.abort(),
        "Flo Sato": lambda route: (route.fetch(), route.abort()),
    }

    def bad_wifi(route):
        (name,) = route.request.post_data_json["players"]
        mishaps.pop(name, lambda route: route.continue_())(route)

    page.route("**/api/v1/**/teams", bad_wifi)
    box.focus()
    with slow_wifi(page, "**/teams"):
        enter(page, *names[:2], "ann reyes", *names[2:], "W" * 300, "Ida Wolfe")
        page.keyboard.type("Jo")
    question = page.get_by_role("alert")
    expect(question).to_contain_text("ann reyes is already on the roster.")
    expect(page.get_by_text("Waiting for your answer: Cy Young, Di Fox, Ed Roy")).to_be_visible()
    page.keyboard.type(" Ki")
    for saying, answer in (
        ("Add them anyway?", "Don’t add"),
        ("Di Fox is not added yet", "Try again"),
        ("Flo Sato is not added yet", "Try again"),
        ("Flo Sato is already on the roster. The last try may have gone through.", "Don’t add"),
    ):
        expect(question).to_contain_text(saying)
        screen.press(answer)
    expect(page.get_by_role("button", name="Correct it")).to_be_disabled()
    expect(box).to_have_value("Jo Ki")
    enter(page, "m")
    screen.press("Correct it")
    expect(box).to_have_value("W" * 300)
    expect(page.get_by_role("heading", name="10 players")).to_be_visible()
    assert [team["name"] for team in screen.server.api.get(league)["teams"]] == [
        *names,
        "Ida Wolfe",
        "Jo Kim",
    ]


def test_a_refused_name_is_explained_and_the_answers_stay(server, laptop):
    screen = NightScreen(laptop(), server, "-/new")
    screen.page.get_by_role("radio", name="A full win").check()
    screen.page.get_by_label("League name").fill("   ")
    screen.press("Create the league")
    expect(screen.page.get_by_label("League name")).to_have_attribute("aria-invalid", "true")
    expect(screen.page.get_by_role("radio", name="A full win")).to_be_checked()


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
