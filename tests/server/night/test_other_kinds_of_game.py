import pytest

from tests.support.league import Card


def test_a_game_of_four_hands_ends_itself_and_a_tie_stands(new_league):
    night = new_league("AB", hands_per_game=4, ties="stand").night()
    card = night.card(1, "A", "B").taps("a4 b2 b1")
    assert [card.send(done=True)["game"][key] for key in ("status", "hands")] == ["playing", 3]
    game = card.taps("b1").send()["game"]
    assert [game[key] for key in ("status", "ended_by", "tie", "winner")] == ["final", "hands", True, None]
    assert (game["loners"], game["partners"]) == ({str(night.ids["A"]): 1}, None)
    assert night.league.rule(game, 5, 5)["tie"]
    assert not night.league.rule(game, forfeit="both")["tie"]


def test_a_tie_that_an_unscored_hand_broke_names_its_winner(new_league, owner):
    night = new_league("AB", hands_per_game=8, ties="unscored_hand").night()
    night.draw(1, "AB")
    game = night.card(1, "B", "A").add(kind="score", a=6, b=6, winner="a").send()["game"]
    assert (game["winner"], game["ended_by"], game["lines"][0]["winner"]) == (night.ids["B"], "tiebreak", "b")
    path, tied = f"/api/v1/games/{game['id']}/ruling", {"a": 7, "b": 7}
    assert "Say who won" in owner.refused(422, "PUT", path, {"score": tied})["message"]
    assert owner.put(path, {"score": tied, "winner": "a"})["winner"] == night.ids["A"]
    error = owner.refused(409, "PUT", path, {"score": tied, "winner": "b", "replaces": None})
    assert error["message"].endswith("7–7 to A.")


def test_a_dispute_over_the_number_of_hands_offers_both(new_league):
    night = new_league("AB", hands_per_game=4).night()
    night.card(1, "A", "B").taps("a2").send()
    night.card(1, "A", "B").taps("a1 a1").send()
    assert "2–0 to A after 2 hands from" in night.read()["needs_attention"][0]["message"]
    assert night.choose("disputed", "2–0 to A after 1 hand")["hands"] == 1


def test_a_score_too_high_for_so_many_hands_is_doubted(new_league):
    night = new_league("AB", hands_per_game=8).night()
    night.beats(1, "A", "B", 16, 7)
    assert night.notices() == []
    night.beats(2, "A", "B", 77, 10)
    assert night.notices() == ["unlikely_score"]


def test_a_playoff_game_plays_on_where_ties_stand(new_league, owner):
    league = new_league("AB", regular_weeks=1, games_per_night=1, hands_per_game=2, ties="stand")
    league.night().beats(1, "A", "B", 4, 1)
    league.night().close()
    owner.post(f"{league.path}/playoffs")
    game = league.night(2).card(1, "A", "B").taps("a1 b1").send()["game"]
    assert game["status"] == league.night(2).game(1, "A")["status"] == "tiebreak"
    owner.refused(422, "PUT", f"/api/v1/games/{game['id']}/ruling", {"score": {"a": 1, "b": 1}})


@pytest.fixture
def night(new_league):
    return new_league({name: [name] for name in "ABCDE"}, partners="rotating", hands_per_game=4).night()


def card(night, seats, round_=1, api=None):
    """`"AB CD"`: A and B against C and D."""
    (a, partner_a), (b, partner_b) = ([night.ids[name] for name in side] for side in seats.split())
    made = Card(api or night.api, night.league.clock, f"{night.path}/rounds/{round_}", {"a": a, "b": b})
    made.body["partners"] = {"a": partner_a, "b": partner_b}
    return made


def rows(night, *figures):
    return {row["name"]: [row[figure] for figure in figures] for row in night.read()["standings"]}


@pytest.mark.parametrize(("seats", "hands"), [("BA DC", "a4 b1"), ("DC AB", "b4 a1"), ("CD BA", "b4 a1")])
def test_a_scorecard_finds_its_game_in_any_order_of_sides_or_partners(night, stranger, seats, hands):
    first = card(night, "AB CD").taps("a4").send()["game"]
    phone = stranger.holding(night.league.issue_pass("D")["token"])
    game = card(night, seats, api=phone).taps(hands).send()["game"]
    assert (game["id"], game["score"]) == (first["id"], {"a": 4, "b": 1})
    assert game["partners"] == {"a": night.ids["B"], "b": night.ids["D"]}


def test_other_partners_or_none_are_a_clash(night):
    game = card(night, "AB CD").send()["game"]
    assert card(night, "AC BD").send()["problem"] == "pairing_clash"
    night.choose("pairing_clash", "Dismiss")
    assert night.card(2, "A", "C").send()["problem"] == "pairing_clash"
    night.choose("pairing_clash", "Dismiss")
    assert night.card(1, "C", "A").types(2, 7).send()["problem"] == "pairing_clash"
    night.choose("pairing_clash", "The draw is right: use this score for A & B vs. C & D")
    assert night.api.get(f"/api/v1/games/{game['id']}")["score"] == {"a": 7, "b": 2}
    twice = card(night, "AB CA")
    night.api.refused(422, "PUT", twice.path, twice.next_version())


def test_a_loner_counts_for_the_maker_whom_any_agreeing_scorecard_names(night):
    lone = {"kind": "hand", "result": "march", "alone": True}
    card(night, "CD BA").add(**lone, maker="b", alone_by=night.ids["B"]).send()
    full = card(night, "AB CD").taps("a4").add(**lone, maker="a", alone_by=night.ids["C"]).taps("b4 b1")
    game = full.send()["game"]
    assert (game["loners"], game["lines"][0]["alone_by"]) == ({str(night.ids["B"]): 1}, night.ids["B"])

    assert rows(night, "loners") == {"A": [0], "B": [1], "C": [0], "D": [0], "E": [0]}
    figures = night.api.get(f"{night.league.path}/statistics")["teams"]
    assert [(each["calls"], each["loners"]) for each in figures] == [(2, 0), (2, 1), (2, 0), (2, 0)]
    (outing,) = night.api.get(f"{night.league.path}/teams/{night.ids['B']}/games")["games"]
    assert (outing["partner"], outing["won"], outing["score"]) == (night.ids["A"], True, [8, 5])


def test_a_ruling_says_who_made_loners(night):
    game = card(night, "AB CD").send()["game"]
    loners = {str(night.ids["D"]): 2}
    assert night.league.rule(game, score={"a": 2, "b": 8}, loners=loners)["loners"] == loners
    assert night.league.rule(game, 3, 8)["loners"] == loners
    stranger = {"score": {"a": 2, "b": 8}, "loners": {str(night.ids["E"]): 1}}
    night.api.refused(422, "PUT", f"/api/v1/games/{game['id']}/ruling", stranger)


def test_the_partner_of_a_player_who_leaves_is_excused(night):
    game = card(night, "AB CD").taps("a2").send()["game"]
    ruled = night.league.rule(game, forfeit="a", left=night.ids["A"])
    assert (ruled["winner"], ruled["excused"]) == (night.ids["C"], night.ids["B"])
    assert (
        rows(night, "wins", "losses", "byes").items()
        >= {"A": [0, 1, 0], "B": [1, 0, 1], "D": [1, 0, 0]}.items()
    )
    night.api.refused(
        422, "PUT", f"/api/v1/games/{game['id']}/ruling", {"forfeit": "b", "left": night.ids["A"]}
    )


def test_a_game_of_four_players_moves_whole(night):
    mover, other = card(night, "AB CD").taps("a4"), card(night, "DC BA").taps("b4")
    mover.send()
    other.send()
    mover.round_path = f"{night.path}/rounds/2"
    mover.send()
    moved_to = other.send()["moved_to"]
    assert (moved_to["round"], moved_to["teams"]["a"] in (night.ids["C"], night.ids["D"])) == (2, True)
    assert night.round(1)["games"] == []


def test_removing_a_player_leaves_no_game_or_scorecard_that_names_them_as_a_partner(night):
    card(night, "AB CD").taps("a4").send()
    card(night, "EB CD").taps("a4").send()
    path = f"{night.league.path}/teams/{night.ids['B']}"
    assert night.api.refused(409, "DELETE", path)["code"] == "has_results"
    night.api.delete(f"{path}?force=true")
    assert "pairing_clash" not in night.notices()
    assert all(night.ids["B"] not in game["partners"].values() for game in night.round(1)["games"])
