import pytest


@pytest.fixture
def game(night):
    return night.draw(1, "AB", "CD")["games"][0]


def test_a_ruling_outranks_cards_until_it_is_lifted(night, league, game, owner):
    night.beats(1, "A", "B", 10, 3)
    ruled = league.rule(game, score={"a": 6, "b": 10}, note="Wrong way round")
    assert (ruled["winner"], ruled["ended_by"], night.notices()) == (league.ids["B"], "ruling", [])
    (entry,) = owner.get(f"/api/v1/games/{game['id']}/history")["activity"]
    assert entry["what"] == "Ruled 6–10 in A vs. B, game 1 of week 1. Wrong way round"
    assert owner.delete(f"/api/v1/games/{game['id']}/ruling")["winner"] == league.ids["A"]


def test_a_leader_who_forfeits_loses_at_the_score_as_played(night, league, game):
    card = night.card(1, "A", "B").taps("a4 b1")
    card.send()
    league.rule(game, forfeit="a")
    late = card.taps("a1").send()["game"]
    assert (late["score"], late["winner"], late["ended_by"]) == ({"a": 4, "b": 1}, league.ids["B"], "forfeit")


def test_a_forfeit_before_any_hand_scores_as_a_bye_whoever_it_is_changed_to(new_league):
    league = new_league("AB", bye_points_for=10)
    game = league.night().draw(1, "AB")["games"][0]
    scores = [league.rule(game, forfeit=side)["score"] for side in ("a", "b", "both")]
    assert scores == [{"a": 0, "b": 10}, {"a": 10, "b": 0}, {"a": 0, "b": 0}]
    assert [row["losses"] for row in league.night().read()["standings"]] == [1, 1]


def test_a_forfeit_keeps_a_score_that_the_organizer_types(league, game):
    ruled = league.rule(game, forfeit="a", played={"a": 4, "b": 4})
    assert (ruled["score"], ruled["winner"]) == ({"a": 4, "b": 4}, league.ids["B"])


def test_the_second_of_two_organizers_is_shown_the_first_ones_ruling(league, game, owner):
    first, second = {"a": 10, "b": 7}, {"a": 7, "b": 10}
    league.rule(game, score=first, replaces=None)
    league.rule(game, score=first, replaces=None)  # its answer was lost
    path = f"/api/v1/games/{game['id']}/ruling"
    error = owner.refused(409, "PUT", path, {"score": second, "replaces": None})
    assert error["code"] == "ruling_changed"
    assert error["message"] == "The owner has already ruled on this game: 10–7 to A."

    assert league.rule(game, forfeit="a", replaces={"score": first})["winner"] == league.ids["B"]
    error = owner.refused(409, "PUT", path, {"score": second, "replaces": {"score": first}})
    assert error["message"].endswith("a forfeit by A.")
    assert league.rule(game, score=second)["score"] == second  # a client that does not ask is not refused


def test_a_later_card_that_disagrees_changes_nothing_by_itself(night, league, game):
    league.rule(game, 10, 6)
    assert night.beats(1, "B", "A", 10, 6)["score"] == {"a": 10, "b": 6}
    (notice,) = night.read()["needs_attention"]
    assert notice["message"].endswith("after your ruling says 6–10, not 10–6. It would make B the winner.")
    night.choose("late_card", "Keep 10–6")
    assert night.notices() == []


def test_a_later_card_that_agrees_is_no_news(night, league, game):
    league.rule(game, 10, 6)
    night.beats(1, "A", "B", 10, 6)
    assert night.notices() == []


@pytest.mark.parametrize(
    "ruling",
    [
        {},
        {"score": {"a": 5, "b": 5}},
        {"score": {"a": 100, "b": 5}},
        {"score": {"a": -1, "b": 5}},
        {"score": {"a": 10, "b": 5}, "forfeit": "a"},
        {"score": {"a": 10, "b": 5}, "played": {"a": 1, "b": 5}},
        {"forfeit": "neither"},
    ],
)
def test_an_impossible_ruling_is_refused(game, owner, ruling):
    owner.refused(422, "PUT", f"/api/v1/games/{game['id']}/ruling", ruling)


def test_a_blank_card_after_a_ruling_is_no_news(night, league, game):
    league.rule(game, 10, 6)
    night.card(1, "A", "B").send()
    assert night.notices() == []


def test_a_forfeit_can_take_the_score_that_an_offline_table_had_played(night, league, game):
    league.rule(game, forfeit="a")
    night.card(1, "A", "B").taps("a4 b2").send()
    ruled = night.choose("late_card", "Keep the forfeit, at 4–2")
    assert (ruled["score"], ruled["winner"], night.notices()) == ({"a": 4, "b": 2}, league.ids["B"], [])


def test_the_organizer_is_told_when_a_ruled_games_card_moves_to_another_round(night, league):
    night.check_in("AB")
    card = night.card(1, "A", "B").taps("a4")
    league.rule(card.send()["game"], 10, 2)
    card.round_path = f"{night.path}/rounds/2"
    card.send()
    assert night.notices() == ["card_moved"]
    night.choose("card_moved", "Lift the ruling")
    assert (night.round(1)["games"], night.notices()) == ([], [])
