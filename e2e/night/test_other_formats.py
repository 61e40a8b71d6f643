"""The organizer's night where partners rotate, ties stand or winners move."""

import re

from playwright.sync_api import expect

from e2e.night.screen import NightScreen, cut_off, enter, slow_wifi

ROTATING = {"partners": "rotating", "regular_weeks": 1, "game_minutes": None}


def players(names):
    return {name: [name] for name in names}


def tables(night, number):
    """`(["AB vs. CD"], "E")`, by table."""
    round_, name = night.round(number), night.league.name

    def side(game, which):
        return "".join(sorted([name(game["teams"][which]), name(game["partners"][which])]))

    seated = [" vs. ".join(sorted(side(game, which) for which in "ab")) for game in round_["games"]]
    return seated, "".join(sorted(map(name, round_["byes"])))


def test_a_fundraiser_runs_from_walk_ins_through_paper_scores_to_its_prizes(server, phone, accessible):
    prizes = [{"for": "most_loners", "prize": "A mug"}, {"for": "last", "prize": "A spoon"}]
    rules = {"hands_per_game": 4, "ties": "stand", "rank_by": "points", "side_prizes": prizes}
    league = server.league("", games_per_night=1, bye_points_for=8, **ROTATING, **rules)
    screen = NightScreen(phone(), server, league.slug)
    page = screen.page
    expect(page.get_by_role("navigation", name="League").get_by_role("link")).to_have_text(
        ["Night", "Players", "More"]
    )
    expect(page.get_by_role("heading", level=1)).to_have_text("The night")

    screen.press("Add a walk-in")
    expect(screen.sheet.get_by_role("textbox")).to_be_focused()
    with slow_wifi(page, "**/teams"):
        enter(page, *"ABCDEFGHAI")
        screen.finish("Close")
    screen.asks("Add them anyway?", saying="A is already")
    screen.finish("Don’t add")
    screen.press("Check in players")
    screen.finish("Check in 9 players")
    screen.press("Seat by hand", "Record the draw here", *"ABCDEFGH")
    screen.finish("Save the draw")
    expect(screen.tables).to_contain_text("I has the bye.")

    screen.press("Type the scores from paper")
    expect(screen.sheet.get_by_label("A & B")).to_be_focused()
    page.keyboard.type("3\n3\n7\n")
    screen.sheet.get_by_label("E", exact=True).fill("1")
    accessible(page)
    screen.press("Save 2 scores")
    expect(screen.sheet.get_by_role("alert")).to_have_text("Table 2 does not have a final score yet.")
    screen.type_score({"G & H": 1})
    with slow_wifi(page, "games/*/ruling*"):
        screen.press("Save 2 scores")
        expect(screen.sheet.get_by_label("G & H")).to_be_disabled()
    screen.finish()
    screen.shows({"A & B": 3, "C & D": 3}, "Final, tied")
    screen.shows({"E & F": 7, "G & H": 1}, "Final, by you")

    screen.press("Close the night")
    expect(screen.sheet).to_contain_text("I will win the night.")
    screen.finish("Close the night")
    won = page.get_by_role("list", name="Side prizes").get_by_role("listitem")
    expect(won).to_have_text(
        [re.compile("Most loners.*E.*A mug"), re.compile("Last place.*G and H.*A spoon")]
    )
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("season|week|team", re.IGNORECASE))


def test_players_come_and_go_without_breaking_up_the_other_tables(server, phone):
    league = server.league(players("ABCDEFGHI"), **ROTATING)
    night = league.night()
    night.check_in("ABCDEFGH")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Seat by hand", "Record the draw here", *"ABCDEFGH")
    screen.finish("Save the draw")

    screen.press("Change seats", "Seat a late player")
    screen.finish("I gets the bye")
    screen.press("Change seats", "A player has left")
    screen.pick("Who has left?", "F")
    screen.finish("Seat G & H vs. E & I")
    assert tables(night, 1) == (["AB vs. CD", "EI vs. GH"], "")
    screen.press("Change seats", "A player has left")
    screen.pick("Who has left?", "G")
    screen.finish("E, I, and H get a bye")
    assert (tables(night, 1), night.notices()) == ((["AB vs. CD"], "EHI"), [])

    screen.table("A & B").click()
    screen.type_score({"A & B": 4, "C & D": 2})
    screen.sheet.get_by_text("Add a note").click()
    screen.finish("B left in mid-game")
    wins = {row["name"]: row["wins"] for row in night.read()["standings"] if row["name"] in "ABCD"}
    assert wins == {"A": 1, "B": 0, "C": 1, "D": 1}


def test_a_movement_waits_for_its_results_which_can_be_typed_offline(server, phone):
    rules = {"hands_per_game": 8, "ties": "unscored_hand", "seating": "losers_move"}
    league = server.league(players("ABCDEFGH"), **ROTATING, **rules)
    night = league.night()
    night.check_in("ABCDEFGH")
    screen = NightScreen(phone(), server, league.slug)
    screen.press("Seat by hand", "Record the draw here", *"ABCD")
    screen.finish("Save the draw")
    expect(screen.step).to_contain_text("The next seats depend on these results.")

    cut_off(screen)
    screen.table("A & B").click()
    screen.type_score({"A & B": 6, "C & D": 6})
    expect(screen.sheet.get_by_role("button", name="Save on this device")).to_be_disabled()
    screen.sheet.get_by_role("radio", name="C & D").check()
    screen.finish("Save on this device")
    screen.press("Enter a final score")
    for label, name in (("Player", "H"), ("Partner", "E"), ("Opponent", "G")):
        screen.pick(label, name)
    screen.type_score({"H & E": 9, "G & F": 4})
    screen.finish("Save on this device")

    server.start()
    screen.press("Draw game 2")
    expect(screen.step).to_contain_text("Game 2 of 4")
    assert [set(table) - set(" vs.") for table in tables(night, 2)[0]] == [set("CDFG"), set("ABEH")]

    league.rule(night.round(1)["games"][0], 7, 5)
    expect(screen.needs_you).to_contain_text("other players would have moved")
    screen.press("Draw game 2 again")
    expect(screen.needs_you).to_have_count(0)
    assert set(tables(night, 2)[0][0]) - set(" vs.") == set("ABFG")
