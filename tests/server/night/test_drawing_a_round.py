import pytest


def seating(round_, league):
    games = {game["table"]: "".join(map(league.name, game["teams"].values())) for game in round_["games"]}
    return games, league.name(round_["bye"])


def change(night, action, **body):
    return night.api.post(f"{night.path}/rounds/1/seating", {"action": action, **body})


def test_the_app_draws_those_present_and_gives_nobody_two_byes(new_league):
    league = new_league("ABCDEF", games_per_night=6)
    night = league.night()
    night.check_in("ABCDE")
    byes = [league.name(night.draw(round_)["bye"]) for round_ in range(1, 6)]
    assert (sorted(byes), night.notices()) == (list("ABCDE"), [])
    sixth = night.draw(6)
    assert [game["table"] for game in sixth["games"]] == [1, 2]
    assert sorted(card["card"] for card in sixth["draw"]["cards"]) == ["JC", "JD", "JH", "JS", "joker"]
    assert night.notices() == ["second_bye"]


def test_a_round_is_drawn_once(night, owner):
    night.draw(1)
    assert owner.refused(409, "POST", f"{night.path}/rounds/1/draw", {})["code"] == "already_drawn"


def test_a_draw_by_hand_adds_what_fits(new_league, owner):
    league = new_league("ABCDE")
    night, ids = league.night(), league.ids
    night.draw(1, "AB")
    owner.refused(409, "POST", f"{night.path}/rounds/1/draw", {"pairs": [[ids["A"], ids["C"]]]})
    assert seating(night.draw(1, "BA", "CD", bye="E"), league) == ({1: "AB", 2: "CD"}, "E")


def test_a_second_bye_by_hand_needs_force(night, owner):
    night.draw(1, bye="A")
    error = owner.refused(409, "POST", f"{night.path}/rounds/2/draw", {"bye": night.ids["A"]})
    assert error["code"] == "second_bye"
    assert night.draw(2, bye="A", force=True)["bye"] == night.ids["A"]


@pytest.mark.parametrize("pairs", [["AA"], ["AB", "AC"], ["A?"]])
def test_an_impossible_draw_is_refused(night, owner, pairs):
    body = {"pairs": [[night.ids.get(team, 999_999) for team in pair] for pair in pairs]}
    owner.refused(422, "POST", f"{night.path}/rounds/1/draw", body)


def test_a_redraw_keeps_the_pairs_that_stay_and_loses_no_card(new_league):
    league = new_league("ABCDEF")
    night = league.night()
    night.draw(1, "AB", "CD", "EF")
    kept, displaced = night.beats(1, "C", "D"), night.beats(1, "A", "B")
    assert seating(night.draw(1, "AE", "DC", "BF", redraw=True), league) == (
        {1: "AE", 2: "CD", 3: "BF"},
        None,
    )
    assert (night.game(1, "C"), night.notices()) == (kept, ["pairing_clash"])
    night.draw(1, "AB", "CD", "EF", redraw=True)
    assert night.game(1, "A") == displaced


def test_a_ruled_game_that_is_drawn_away_is_set_aside_not_lost(night, league):
    league.rule(night.draw(1, "AB", "CD")["games"][0], 10, 2)
    night.draw(1, "AC", "BD", redraw=True)
    assert night.notices() == ["set_aside"]
    assert sum(row["wins"] for row in night.read()["standings"]) == 0


def test_a_late_team_is_seated_against_the_bye(night, league):
    night.check_in("ABC")
    night.draw(1, "AB", bye="C")
    assert seating(change(night, "pair", teams=[night.ids["C"], night.ids["D"]]), league) == (
        {1: "AB", 2: "CD"},
        None,
    )


def test_a_leavers_opponent_gets_the_bye(night, league):
    night.draw(1, "AB", "CD")
    assert change(night, "absent", team=night.ids["A"])["unaccounted"] == [night.ids["B"]]
    assert seating(change(night, "bye", team=night.ids["B"]), league) == ({2: "CD"}, "B")
    assert night.notices() == []


def test_a_swap_leaves_the_other_tables_alone(new_league):
    league = new_league("ABCDEF")
    night = league.night()
    untouched = night.draw(1, "AB", "CD", "EF")["games"][1]
    swapped = change(night, "swap", teams=[league.ids["B"], league.ids["F"]])
    assert (seating(swapped, league), swapped["games"][1]) == (({1: "AF", 2: "CD", 3: "EB"}, None), untouched)


def test_attendance_is_kept_as_it_stood_at_each_draw(night):
    night.check_in("AB")
    night.draw(1)
    night.check_in("ABCD")
    night.draw(2)
    assert [len(each["present"] or ()) for each in night.read()["rounds"]] == [2, 4, 0, 0]


@pytest.mark.parametrize(("hands", "notices"), [("", []), ("a1", ["set_aside"])])
def test_a_card_already_sent_does_not_seat_a_team_marked_absent(night, league, hands, notices):
    night.draw(1, "AB", "CD")
    card = night.card(1, "A", "B").taps(hands)
    card.send()
    assert seating(change(night, "absent", team=night.ids["A"]), league) == ({2: "CD"}, None)
    assert night.notices() == ["unaccounted", *notices]
    assert card.taps("b2").send()["game"]["score"]["b"] == 2


def test_a_card_that_follows_a_swap_leaves_nothing_to_tell(night):
    night.draw(1, "AB", "CD")
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    change(night, "swap", teams=[night.ids["B"], night.ids["D"]])
    card.send(teams={"a": night.ids["A"], "b": night.ids["D"]})
    assert night.notices() == []


def test_the_organizer_is_told_of_a_ruling_drawn_away_with_its_card(night, league):
    league.rule(night.beats(1, "A", "B"), 2, 10)
    night.draw(1, "AC", "BD", redraw=True)
    assert night.notices() == ["pairing_clash", "set_aside"]


def test_the_draw_goes_around_a_table_that_has_already_begun(new_league, owner):
    league = new_league("ABCDEFG")
    night = league.night()
    night.draw(1)
    begun = night.card(2, "A", "C").taps("a2").send()["game"]
    night.check_in("ABCDEF")
    owner.refused(409, "POST", f"{night.path}/rounds/2/draw", {})
    drawn = night.draw(2, around=True)
    assert (drawn["games"][0]["id"], len(drawn["games"]), drawn["bye"]) == (begun["id"], 3, None)
    assert sorted(league.name(each["team"]) for each in drawn["draw"]["cards"]) == list("BDEF")
    assert night.notices() == []
    again = owner.refused(409, "POST", f"{night.path}/rounds/2/draw", {"around": True})
    assert again["code"] == "already_drawn"


@pytest.mark.parametrize(("here", "games", "bye"), [("ABCDE", 2, "E"), ("ABCE", 2, None), ("ABE", 1, "E")])
def test_a_joker_already_drawn_stands_unless_another_team_would_be_left_over(new_league, here, games, bye):
    night = new_league("ABCDE").night()
    night.check_in(here)
    night.card(1, "A", "B").send()
    night.card(1, "E", None).send()
    drawn = night.draw(1, around=True)
    assert (len(drawn["games"]), night.league.name(drawn["bye"]), drawn["unaccounted"]) == (games, bye, [])


def test_a_refused_second_joker_is_no_win(new_league, owner):
    league = new_league("ABC")
    night = league.night()
    night.draw(1, "BC", bye="A")
    night.beats(1, "B", "C")
    assert night.card(2, "A", None).send()["problem"] == "pairing_clash"
    night.draw(2, around=True)
    for game in night.round(2)["games"]:
        league.rule(game, forfeit="both")
    rows = night.close()["standings"] + league.standings()["standings"]
    assert [(row["wins"], row["byes"]) for row in rows if row["name"] == "A"] == [(1, 1)] * 2
