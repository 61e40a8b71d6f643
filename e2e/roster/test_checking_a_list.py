from playwright.sync_api import expect

from tests.support.signups import ROWS, joined


def test_the_organizer_says_how_an_old_file_stores_its_accents(server, teams_screen):
    page = teams_screen(server.league(""))
    page.get_by_role("link", name="Import a list").click()
    file = {"name": "signups.csv", "mimeType": "text/csv", "buffer": joined(ROWS).encode("cp850")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.get_by_text("its accents are a guess")).to_be_visible()

    page.get_by_role("group", name="Accents look wrong?").get_by_label("DOS").check()
    expect(page.get_by_role("region", name="3 new teams")).to_contain_text("Chloé Dubé & Raj Mehta")
    page.get_by_role("button", name="Add 3 teams and 1 single").click()
    expect(page.get_by_role("link", name="Loners")).to_contain_text("Chloé Dubé")


def test_a_preview_that_gets_no_answer_is_asked_for_again_and_adds_nobody(server, teams_screen):
    league = server.league("")
    page = teams_screen(league)
    page.get_by_role("link", name="Import a list").click()
    page.get_by_label("Or paste the list").fill("Aces - Ann Reyes & Bo Lind")
    page.route("**/signups?preview=true", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Read the list").click()
    expect(page.get_by_role("alert")).to_be_visible()

    expect(page.get_by_role("button", name="Add 1 team")).to_be_enabled()
    expect(page.get_by_role("alert")).to_be_hidden()
    assert league.api.get(f"{league.path}/teams")["teams"] == []


def test_guesses_and_doubts_are_shown_and_one_tap_brings_a_row_in(server, teams_screen):
    page = teams_screen(server.league(""))
    page.get_by_role("link", name="Import a list").click()
    rows = ["Name,Nickname,Status", "Ann Reyes,Ace,Paid", "Bo Lind,Moose,Refunded", "Ann,Duke,Paid"]
    page.get_by_label("Or paste the list").fill("\n".join(rows))
    page.get_by_role("button", name="Read the list").click()
    expect(page.get_by_label("B · Nickname")).to_have_value("ignore")
    expect(page.get_by_label("B · Nickname")).to_be_visible()
    expect(page.get_by_role("region", name="1 row to look at")).to_contain_text("may be this Ann")
    expect(page.get_by_role("region", name="1 row skipped")).to_contain_text("It says “Refunded”")

    page.get_by_role("button", name="Bring in Bo Lind").click()
    page.get_by_role("button", name="Add 3 singles").click()
    expect(page.get_by_role("checkbox", name="Bo Lind")).to_be_visible()
