def pairs(night, round_):
    name = night.league.name
    return ["".join(map(name, game["teams"].values())) for game in night.round(round_)["games"]]


def test_a_card_that_clashes_is_kept_and_put_before_the_organizer(night):
    night.draw(1, "AB", "CD")
    answer = night.card(1, "A", "C").types(10, 4).send()
    assert (answer["stored"], answer["game"], answer["problem"]) == (1, None, "pairing_clash")
    (notice,) = night.read()["needs_attention"]
    assert notice["message"] == (
        "A scorecard for game 1 says A vs. C, 10–4. Game 1 already has A against B and C against D."
    )
    assert [choice["label"] for choice in notice["choices"]] == [
        "The scorecard is right: A played C",
        "The draw is right: use this score for A vs. B",
        "The draw is right: use this score for C vs. D",
        "Dismiss this scorecard",
    ]


def test_the_organizer_sides_with_the_card(night):
    night.draw(1, "AB", "CD")
    night.beats(1, "A", "C")
    night.choose("pairing_clash", "The scorecard is right")
    night.choose("unaccounted", "Played D")
    assert (pairs(night, 1), night.game(1, "A")["status"], night.notices()) == (["AC", "BD"], "final", [])


def test_the_organizer_sides_with_the_draw(night):
    night.draw(1, "BA", "CD")
    night.beats(1, "A", "C", 10, 4)
    night.choose("pairing_clash", "The draw is right: use this score for B vs. A")
    assert (night.game(1, "A")["score"], night.notices()) == ({"a": 4, "b": 10}, [])


def test_a_clashing_card_that_turns_its_teams_around_keeps_its_winner(night):
    night.draw(1, "AB", "CD")
    card = night.card(1, "A", "C")
    card.send()
    card.types(4, 10).send(teams={"a": night.ids["C"], "b": night.ids["A"]})
    assert "says A vs. C, 10–4" in night.read()["needs_attention"][0]["message"]


def test_a_dismissed_card_comes_back_only_if_it_changes(night):
    night.draw(1, "AB", "CD")
    card = night.card(1, "A", "C")
    card.send()
    night.choose("pairing_clash", "Dismiss")
    assert night.notices() == []
    card.taps("a1").send()
    assert night.notices() == ["pairing_clash"]


def test_a_clash_is_tried_again_when_the_earlier_card_moves(night, league):
    wrong = night.card(1, "A", "B")
    wrong.send()
    assert night.beats(1, "B", "C") is None
    wrong.send(teams={"a": league.ids["A"], "b": league.ids["D"]})
    assert (sorted(pairs(night, 1)), night.notices()) == (["AD", "BC"], [])


def test_a_forbidden_bye_is_tried_again_when_the_other_byes_arrive(new_league):
    night = new_league("ABC").night()
    night.card(1, "A", None).send()
    assert night.card(4, "A", None).send()["problem"] == "pairing_clash"
    night.card(2, "B", None).send()
    night.card(3, "C", None).send()
    assert [night.league.name(each["bye"]) for each in night.read()["rounds"]] == list("ABCA")
    assert "second_bye" in night.notices()


def test_a_forbidden_bye_is_tried_again_when_attendance_changes(new_league):
    night = new_league("ABC").night()
    night.card(1, "A", None).send()
    night.card(2, "B", None).send()
    assert night.card(3, "A", None).send()["detail"] == "A has had a bye tonight, and C has had fewer."
    night.check_in("AB")
    assert night.round(3)["bye"] == night.ids["A"]


def test_two_teams_cannot_both_have_drawn_the_joker(night):
    night.card(1, "A", None).send()
    assert night.card(1, "B", None).send()["detail"] == "Game 1 already has the bye for A."


def test_a_team_gets_one_notice_for_its_clashes_and_can_send_only_so_many(night, monkeypatch):
    monkeypatch.setattr("upcard.basics.limits.SCORECARDS_WITHOUT_A_GAME", 3)
    night.draw(1, "AB", "CD")
    kept = [night.card(1, "A", other) for other in "CDC"]
    for card in kept:
        card.send()
    (notice,) = night.read()["needs_attention"]
    assert notice["message"].endswith("They have 2 more without a game.")

    fourth = night.card(1, "A", "D")
    assert night.api.refused(422, "PUT", fourth.path, fourth.next_version())["code"] == "too_many_cards"
    assert kept[0].taps("a1").send()["stored"] == 2
    assert night.beats(1, "A", "B")["status"] == "final"
    night.choose("pairing_clash", "Dismiss all 3")
    assert night.notices() == []
