import pytest


def refusal(night, **accepting):
    return night.api.refused(409, "POST", f"{night.path}/close", accepting)["fields"]


def records(week):
    return {row["name"]: (row["wins"], row["losses"]) for row in week["standings"]}


@pytest.fixture
def closed(night):
    night.beats(1, "A", "B", 10, 2)
    night.beats(1, "C", "D", 10, 6)
    night.close()
    return night


def test_it_names_all_that_is_in_the_way(new_league, clock):
    night = new_league("ABCDEFG").night()
    night.draw(1, "AB", "CD", "EF")
    night.clock(1, "start")
    night.card(1, "C", "D").taps("a1").send()
    night.card(1, "E", "F").taps("a1").send()
    night.card(1, "E", "F").taps("b1").send()
    clock.advance(minutes=30)
    assert refusal(night) == {
        "unfinished": ["A vs. B (game 1, table 1) has no score."],
        "silent": ["Nothing has been heard from A vs. B (game 1, table 1)."],
        "time_up": ["C vs. D (game 1, table 2) ran out of time, and the table has not confirmed the score."],
        "disputed": ["E vs. F (game 1, table 3) has scorecards that disagree."],
        "unaccounted": ["G was here for game 1, but has no opponent and no bye."],
    }


def test_a_night_with_nothing_played_has_no_winner_to_name(night):
    assert (list(refusal(night)), night.read()["winner"]) == (["unfinished"], None)


def test_an_acceptance_stays_though_it_brings_a_tie_to_light(new_league, clock, owner):
    night = new_league("ABCDE").night()
    night.clock(1, "start")
    for pair in ("AB", "CD"):
        night.card(1, *pair).taps("a2").send()
    clock.advance(minutes=30)
    assert list(refusal(night, accept_time_up=True, accept_absences=True)) == ["level"]
    owner.post(f"{night.path}/card-draws")
    assert night.close()["winner"]["decided_by"] == "card_draw"


def test_an_acceptance_holds_only_for_those_scores_teams_and_rounds(night, clock):
    night.clock(1, "start")
    card = night.card(1, "A", "B").taps("a2")
    card.send()
    card.taps("a1")
    night.card(2, "A", "B").send()
    clock.advance(minutes=30)
    assert list(refusal(night, accept_time_up=True, accept_absences=True)) == ["unfinished"]
    card.send()
    night.beats(3, "A", "B")
    assert refusal(night)["unaccounted"] == [
        f"{team} was here for game 3, but has no opponent and no bye." for team in "CD"
    ]
    assert night.game(1, "A")["status"] == "time_up"


def test_a_night_cut_short_counts_the_rounds_played_for_every_team(night, league):
    night.check_in("AB")
    night.beats(1, "A", "B")
    night.beats(2, "A", "B")
    assert records(night.read()) == {"A": (2, 0), "B": (0, 2)}
    night.close()
    league.add_team("Late")
    assert records(night.read()) == {"A": (2, 0), "B": (0, 2), "C": (0, 2), "D": (0, 2), "Late": (0, 2)}


def test_a_closed_week_refuses_draws_clocks_and_attendance(closed, owner):
    for method, path, body in [
        ("POST", "rounds/2/draw", {}),
        ("POST", "rounds/2/clock", {"action": "start"}),
        ("PUT", "attendance", {"teams": []}),
        ("POST", "close", {}),
    ]:
        assert owner.refused(409, method, f"{closed.path}/{path}", body)["code"] == "week_closed"


def test_a_late_card_counts_only_once_the_night_is_reopened(closed, owner):
    late = closed.card(1, "A", "B").adopt(closed.game(1, "A")).types(2, 10).send()["game"]
    assert (late["score"], closed.notices()) == ({"a": 10, "b": 2}, ["late_card"])
    assert records(owner.post(f"{closed.path}/reopen"))["B"] == (1, 0)


def test_the_organizer_accepts_a_late_card_that_disputes_the_old_one(closed):
    closed.beats(1, "B", "A", 10, 9)
    closed.choose("late_card", "Make it 10–9 to B")
    assert (closed.read()["winner"]["team"], closed.notices()) == (closed.ids["C"], [])


def test_a_late_card_for_a_game_that_the_night_never_had(night):
    night.beats(1, "A", "B")
    night.close(accept_absences=True)
    assert night.card(1, "C", "D").types(10, 0).send()["problem"] == "week_closed"
    assert records(night.read())["C"] == (0, 1)
    assert night.choose("pairing_clash", "The scorecard is right")["winner"]["team"] == night.ids["C"]


def test_a_ruling_that_leaves_it_level_leaves_no_winner_until_cards_are_drawn(closed, league, owner):
    league.rule(closed.game(1, "C"), 10, 2)
    assert (closed.read()["winner"], closed.notices()) == (None, ["level"])
    cards = [{"team": league.ids["A"], "rank": "2"}, {"team": league.ids["C"], "rank": "10"}]
    assert owner.post(f"{closed.path}/card-draws", {"cards": cards})["winner"]["team"] == league.ids["C"]


def test_a_voided_draw_stays_void(closed, league, owner):
    game = closed.game(1, "C")
    league.rule(game, 10, 2)
    owner.post(f"{closed.path}/card-draws")
    league.rule(game, 10, 3)
    league.rule(game, 10, 2)
    week = closed.read()
    assert (week["winner"], {draw["void"] for draw in week["card_draws"]}) == (None, {True})


@pytest.mark.parametrize("teams", ["A", "AB", "ABC", "AAC"])
def test_exactly_the_level_teams_draw_cards(closed, league, owner, teams):
    body = {"cards": [{"team": league.ids[team], "rank": "K"} for team in teams]}
    owner.refused(409, "POST", f"{closed.path}/card-draws", {})
    league.rule(closed.game(1, "C"), 10, 2)
    owner.refused(422, "POST", f"{closed.path}/card-draws", body)


def test_the_organizer_is_told_when_a_counted_card_moves_to_another_week(night, league):
    night.check_in("AB")
    card = night.card(1, "A", "B").types(10, 2)
    card.send()
    night.close()
    card.round_path = f"{league.night(2).path}/rounds/1"
    card.send()
    assert (records(night.read())["A"], night.notices()) == ((1, 0), ["card_moved"])
    night.choose("card_moved", "Reopen")
    assert (records(league.standings())["A"], night.notices()) == ((1, 0), [])


def test_the_organizer_is_told_when_a_late_card_takes_back_the_whole_game(night):
    night.check_in("AB")
    card = night.card(1, "A", "B").types(10, 2)
    card.send()
    night.close()
    card.undo().send()
    assert night.notices() == ["late_card"]


def test_the_organizer_is_told_of_a_round_whose_time_ran_out_with_no_table_heard(night, clock):
    night.clock(1, "start")
    assert night.notices() == []
    clock.advance(minutes=25)
    assert night.notices() == ["silent_round"]
    night.choose("silent_round", "It was not played")
    assert night.notices() == []


def test_a_refusal_names_no_week_on_a_single_night(new_league):
    night = new_league("AB", regular_weeks=1, playoffs=False, games_per_night=1).night()
    night.beats(1, "A", "B")
    night.close()
    refusal = night.api.call("POST", f"{night.path}/rounds/1/clock", {"action": "start"}).json["error"]
    assert refusal["message"] == "The night is closed. Reopen it first."
