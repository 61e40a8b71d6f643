def test_a_stray_opponent_taken_back_makes_no_game_and_blocks_no_draw(league):
    night = league.night(2)
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    answer = card.send(withdrawn=True)
    assert (answer["stored"], answer["game"], answer["problem"], answer["hold"]) == (
        2,
        None,
        None,
        "withdrawn",
    )
    assert (night.round(1)["games"], night.notices()) == ([], [])
    assert league.api.get(league.path)["weeks"][1]["active_at"] is None
    assert len(night.draw(1)["games"]) == 2


def test_a_stray_joker_taken_back_is_no_win(night):
    card = night.card(1, "A", None)
    card.send()
    card.send(withdrawn=True)
    assert night.round(1)["bye"] is None
    assert sum(row["wins"] for row in night.read()["standings"]) == 0


def test_the_other_phones_scorecard_still_counts(night):
    night.card(1, "A", "B").taps("a1").send()
    wrong = night.card(1, "A", "B").taps("b4")
    assert wrong.send()["game"]["status"] == "disputed"
    wrong.send(withdrawn=True)
    game = night.game(1, "A")
    assert (game["score"], game["seen"][wrong.id]) == ({"a": 1, "b": 0}, 2)


def test_a_scorecard_counts_again_when_it_is_used_again_but_not_when_an_old_version_arrives(night, owner):
    card = night.card(1, "A", "B").taps("a1")
    delayed = dict(card.next_version())
    card.send(withdrawn=True)
    assert owner.put(card.path, delayed)["hold"] == "withdrawn"
    assert card.send(withdrawn=False)["game"]["score"] == {"a": 1, "b": 0}


def test_the_organizer_puts_a_stray_game_aside_until_its_scorecard_changes(night, owner):
    card = night.card(1, "A", "B").taps("a1")
    week = owner.post(f"/api/v1/games/{card.send()['game']['id']}/put-aside")
    assert (week["rounds"][0]["games"], week["needs_attention"]) == ([], [])
    assert owner.put(card.path, card.body)["detail"] == "The organizer has put this scorecard aside."
    assert card.taps("a1").send()["game"]["score"] == {"a": 2, "b": 0}
