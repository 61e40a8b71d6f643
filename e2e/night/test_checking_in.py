from urllib.parse import unquote

from playwright.sync_api import expect

from e2e.night.screen import NightScreen, slow_wifi
from tests.support.server import eventually


def here(night):
    return "".join(sorted(map(night.league.name, night.read()["attendance"])))


def test_two_organizers_at_the_door_lose_nobody(server, phone):
    league = server.league("ABCDE")
    night = league.night()
    screens = [NightScreen(phone(), server, league.slug) for _ in range(2)]

    def box(screen, team):
        return screen.sheet.get_by_role("checkbox", name=f"{team} One")

    for screen, team in zip(screens, "AB", strict=True):
        screen.press("Check in teams", "Uncheck all")
        box(screen, team).check()
    first, second = screens
    first.finish("Check in 1 team")
    expect(box(second, "A")).to_be_checked()
    second.finish("Check in 2 teams")
    assert here(night) == "AB"

    def another_arrives_meanwhile(route):
        night.check_in("ABE")
        route.continue_()

    second.page.route("**/attendance", another_arrives_meanwhile)
    second.press("Check in")
    box(second, "A").uncheck()
    box(second, "C").check()
    second.finish("Check in 2 teams")
    assert here(night) == "BCE"


def test_a_night_that_is_not_today_is_asked_about_once(server, phone):
    league = server.league("AB", games_per_night=1)
    league.night().beats(1, "A", "B")
    league.night().close()
    screen = NightScreen(phone(), server, league.slug)
    expect(screen.page.get_by_role("region", name="Week 1 winner")).to_be_visible()
    screen.page.get_by_role("link", name="Week 2").click()
    screen.press("Check in teams")
    screen.asks("Week 2 is not today")
    screen.finish("Cancel")
    assert not league.night(2).read()["checked_in"]

    screen.press("Check in teams")
    screen.asks("Week 2 is not today")
    screen.press("Run it now")
    screen.finish("Check in 2 teams")
    screen.page.reload()
    screen.press("Draw game 1")
    expect(screen.tables.locator(".game-row")).to_have_count(1)


def test_the_door_takes_a_walk_in_in_four_taps_and_a_substitute(server, phone, accessible):
    league = server.league("ABC")
    night = league.night()
    night.check_in("AB")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Check in", "Add a walk-in")
    expect(screen.sheet.get_by_label("Player")).to_be_focused()
    with slow_wifi(screen.page, "**/teams"):
        screen.page.keyboard.type("Cy")
        screen.sheet.get_by_label("Partner").fill("Di")
        screen.press("Add the team")
        screen.page.keyboard.type("Ann")
    expect(screen.sheet.get_by_text("Adding: Cy & Di")).to_be_hidden()
    screen.sheet.get_by_label("Partner").fill("Bo")
    screen.press("Add the team")
    expect(screen.sheet.get_by_role("img", name="QR code of the pass")).to_be_visible()
    accessible(screen.page)
    passes = league.api.get(f"{league.path}/passes")["passes"]
    league.ids |= {team["name"]: team["id"] for team in league.api.get(league.path)["teams"]}
    (own,) = (each for each in passes if each["team"] == league.ids["Ann & Bo"])
    assert own["url"] in unquote(screen.sheet.get_by_role("link", name="Text it").get_attribute("href"))
    screen.press("Close")
    expect(screen.sheet).to_contain_text("4 of 5 here")
    eventually(lambda: here(night) == "AAnn & BoBCy & Di")

    screen.press("Pass or substitute for A", "A substitute for A Two")
    screen.sheet.get_by_label("Name").fill("Sam")
    screen.press("Save the substitute")
    expect(screen.sheet.get_by_role("checkbox", name="A One & Sam")).to_be_checked()
    screen.finish("Close")

    league.add_team("D")
    expect(screen.needs_you).to_contain_text("D joined after check-in")
    screen.press("Check them in")
    expect(screen.needs_you).to_have_count(0)
    assert league.ids["D"] in night.read()["attendance"]
