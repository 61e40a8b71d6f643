import pytest


@pytest.fixture
def night(new_league):
    return new_league("AB").night()


@pytest.mark.parametrize("score", [(77, 10), (19, 7), (14, 0), (11, 10), (10, 10)])
def test_a_typed_score_that_the_rules_cannot_produce_counts_but_is_doubted(night, score):
    assert tuple(night.beats(1, "A", "B", *score)["score"].values()) == score
    assert night.notices() == ["unlikely_score"]
    assert "unlikely_score" in [each["kind"] for each in night.api.get(f"{night.path}/closing")["doubts"]]


@pytest.mark.parametrize("score", [(13, 9), (10, 0), (3, 2)])
def test_a_score_that_the_rules_can_produce_is_no_news(night, score):
    night.beats(1, "A", "B", *score)
    assert night.notices() == []


def test_an_unlikely_score_is_dismissed_corrected_or_ruled_on(night):
    card = night.card(1, "A", "B").types(19, 7)
    card.send()
    night.choose("unlikely_score", "Keep 19–7")
    assert night.notices() == []
    card.types(18, 7).send()
    assert night.notices() == ["unlikely_score"]
    game = card.types(10, 7).send()["game"]
    assert night.notices() == []
    card.types(18, 7).send()
    night.league.rule(game, 18, 7)
    assert night.notices() == []


def test_several_uncounted_hands_are_a_notice_even_if_the_winner_stands(night, clock):
    night.clock(1, "start")
    card = night.card(1, "A", "B").taps("a1 b2 a2")
    clock.advance(minutes=60)
    card.taps("a4").send(done=True)
    assert night.notices() == []
    card.taps("b1 a4").send()
    (notice,) = night.read()["needs_attention"]
    assert notice["message"].endswith(
        "3 hands were entered after the game ended at 3–2, and do not count. With them it would be 11–3."
    )
    assert night.choose("late_hands", "Make it 11–3 to A")["score"] == {"a": 11, "b": 3}


def test_a_hand_undone_before_time_and_entered_after_it_is_judged_by_its_new_time(night, clock):
    night.clock(1, "start")
    card = night.card(1, "A", "B").taps("a1")
    clock.advance(minutes=24)
    card.taps("b2").undo().send()
    clock.advance(minutes=4)
    game = card.taps("b2").send(done=True)["game"]
    assert (game["score"], game["winner"], night.notices()) == (
        {"a": 1, "b": 0},
        night.ids["A"],
        ["late_hands"],
    )


def test_a_tables_deadline_includes_its_added_time(night):
    game = night.draw(1, "AB")["games"][0]
    night.clock(1, "start")
    night.clock(1, "add", minutes=3, game=game["id"])
    game = night.game(1, "A")
    assert (game["added_seconds"], game["deadline"]) == (180, "2027-01-12T00:28:00Z")
