from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_typing_teams_in_and_changing_one(server, teams_screen, accessible):
    page = teams_screen(server.league(""))
    first_field = page.get_by_label("Player", exact=True)
    for typed in (["Al", "Bea", "<b>Aces</b>"], ["Cy", "Di"], ["Ed"]):
        first_field.focus()
        for text, then in zip(typed, ["Tab"] * (len(typed) - 1) + ["Enter"], strict=True):
            page.keyboard.type(text)
            page.keyboard.press(then)
        expect(first_field).to_have_value("")
        expect(first_field).to_be_focused()
    expect(page.get_by_role("region", name="2 teams").locator("strong")).to_have_text(
        ["<b>Aces</b>", "Cy & Di"]
    )

    expect(page.get_by_role("region", name="The odd one out")).to_contain_text("Ed")

    page.get_by_role("link", name="Cy & Di").click()
    press(page, "Rename")
    page.get_by_label("Team name").fill("<B>ACES</B>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("There is already a team called <B>ACES</B>.")
    page.get_by_label("Team name").fill("Kings")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Kings")

    press(page.get_by_role("region", name="Di"), "Replace")
    page.get_by_label("From").select_option("3")
    press(page, "Replace for good")
    expect(page.get_by_role("region", name="Ed")).to_contain_text("Di had this seat up to week 2")
    expect(page.get_by_role("dialog")).to_be_hidden()
    accessible(page)


def test_a_team_leaves_in_mid_night(server, teams_screen):
    league = server.league(["Aces", "Kings"])
    night = league.night(1)
    night.card(1, "Aces", "Kings").taps("b2").send()
    page = teams_screen(league)
    page.get_by_role("link", name="Kings").click()

    press(page, "Withdraw")
    page.get_by_role("radio", name="Forfeit it").check()
    press(page, "Withdraw the team")
    expect(page.get_by_role("dialog", name="This would change")).to_contain_text("Kings would forfeit")
    press(page, "Make the change")
    expect(page.get_by_role("heading", name="Withdrawn from week 1")).to_be_visible()
    assert night.game(1, "Aces")["winner"] == league.ids["Aces"]
    press(page, "Bring the team back")
    expect(page.get_by_role("heading", name="Leaving the league")).to_be_visible()

    press(page, "Remove")
    press(page, "Remove the team")
    expect(page.get_by_role("dialog", name="This deletes results")).to_contain_text("Kings has 1 game.")
    assert len(server.api.get(league.path)["teams"]) == 2
    press(page, "Remove it for good")
    expect(page.get_by_role("region", name="1 team")).to_contain_text("Aces")


def test_pasting_a_table_whose_columns_must_be_named(server, teams_screen):
    page = teams_screen(server.league(""))
    page.get_by_role("link", name="Import a list").click()
    page.get_by_label("Or paste the list").fill(
        "Al Roy\tBea Fox\tAces\tSue Gold\nCy Young\tDi Prince\tKings\tSue Gold"
    )
    press(page, "Read the list")
    expect(page.get_by_role("alert")).to_contain_text("it is not clear which columns hold the players")

    for column, meaning in (("C", "Team name"), ("A", "A player"), ("B", "A player")):
        page.get_by_label(f"Column {column}").select_option(label=meaning)
    press(page, "Add 2 teams")
    expect(page.get_by_role("link", name="Kings")).to_contain_text("Cy Young & Di Prince")
