"""A game moves, not a scorecard. Unless a test says otherwise, phones move as the released ones do."""

import pytest

GAME = "a4 b1 a2 b2 a4"  # 10–3


@pytest.fixture
def night(new_league):
    return new_league("ABC").night()


@pytest.fixture
def play(clock):
    """Every card is given each hand a few seconds after the one before."""

    def play(hands, *cards):
        for hand in hands.split():
            clock.advance(minutes=2)
            for card in cards:
                clock.advance(seconds=3.217)
                card.taps(hand)
        return [card.send() for card in cards][-1]["game"]

    return play


@pytest.fixture
def phones(night):
    return night.card(1, "A", "B"), night.card(1, "A", "B")


def move(card, night, round_, **fields):
    card.round_path = f"{night.path}/rounds/{round_}"
    return card.send(seen={}, **fields)


def scores(night):
    """Of every game, by round."""
    rounds = night.read()["rounds"]
    return {each["number"]: tuple(game["score"].values()) for each in rounds for game in each["games"]}


def doubts(night):
    return [kind for kind in night.notices() if kind != "unaccounted"]


def test_a_finished_game_moved_by_one_of_two_phones_counts_once(night, phones, play):
    mover, other = phones
    play(GAME, mover, other)
    move(mover, night, 2)
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, [])

    answer = other.send(done=True)
    assert (answer["game"], answer["problem"], answer["hold"]) == (None, "pairing_clash", "moved")
    assert answer["detail"] == "Another phone moved this game to game 2. Move this scorecard too."
    assert answer["moved_to"] == {"week": 1, "round": 2, "teams": other.body["teams"], "partners": None}
    assert night.round(1)["moves"] == [
        {
            "teams": mover.body["teams"],
            "partners": None,
            "to": answer["moved_to"],
            "cards": [mover.id, other.id],
        }
    ]
    assert move(other, night, 2)["game"]["seen"].keys() == {mover.id, other.id}
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, [])


def test_a_drawn_game_that_the_hands_leave_waits_for_its_own(night, phones, play, clock):
    night.draw(1, "AB")
    play(GAME, *phones)
    move(phones[0], night, 2)
    assert night.game(1, "A")["status"] == "waiting"
    clock.advance(minutes=30)
    play(GAME, night.card(1, "A", "B"))
    assert (scores(night), doubts(night)) == ({1: (10, 3), 2: (10, 3)}, [])


def test_a_mistake_that_the_mover_had_already_corrected_is_no_disagreement(night, phones, play):
    mover, other = phones
    mover.adopt(play("a4 b4", other)).undo()
    play("b1 a2", mover)
    move(mover, night, 2)
    assert (scores(night), doubts(night)) == ({2: (6, 1)}, [])


def test_a_released_phone_that_only_followed_moves_the_game(night, phones, play):
    follower, writer = phones
    move(follower.adopt(play(GAME, writer)), night, 2)
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, [])


def test_a_phone_says_where_it_moved_a_game_from_that_it_never_sent(night, phones):
    follower, writer = phones
    follower.adopt(writer.types(10, 3).send()["game"])
    origin = {"week": 1, "round": 1, "teams": follower.body["teams"]}
    move(follower, night.league.night(2), 1, moved_from=origin)
    assert (scores(night), scores(night.league.night(2))) == ({}, {1: (10, 3)})


def test_a_pass_cannot_move_other_teams_game(night, stranger, phones):
    game = phones[0].types(10, 3).send()["game"]
    rival = night.card(2, "A", "C", stranger.holding(night.league.issue_pass("C")["token"])).adopt(game)
    rival.send(seen={}, moved_from={"week": 1, "round": 1, "teams": game["teams"]})
    assert scores(night)[1] == (10, 3)


def test_a_scorecard_that_was_offline_during_the_move_does_not_count_either(night, phones, clock):
    mover, offline = phones
    for hand in GAME.split():
        mover.taps(hand).send()
        clock.advance(seconds=20)
        offline.taps(hand)
        clock.advance(minutes=2)
    move(mover, night, 2)
    assert (offline.send()["hold"], scores(night), doubts(night)) == ("moved", {2: (10, 3)}, [])


def test_the_other_phone_is_told_the_right_opponent_in_its_own_order(night):
    mover, other = night.card(1, "A", "B").taps("a4"), night.card(1, "B", "A").taps("b4")
    mover.send()
    other.send()
    assert mover.send(teams={"a": night.ids["A"], "b": night.ids["C"]})["game"]["score"] == {"a": 4, "b": 0}
    assert other.send()["moved_to"]["teams"] == {"a": night.ids["C"], "b": night.ids["A"]}


def test_a_game_moved_back_counts_once_where_it_began(night, phones, play):
    mover, other = phones
    play(GAME, mover, other)
    move(mover, night, 2)
    move(other, night, 2)
    move(other, night, 1)
    assert (scores(night), night.round(1)["moves"], mover.send()["hold"]) == ({1: (10, 3)}, [], "moved")
    move(mover, night, 1)
    assert (scores(night), doubts(night)) == ({1: (10, 3)}, [])


@pytest.mark.parametrize(
    ("choice", "counted"),
    [
        ("The moved scorecard is right", {2: (10, 3)}),
        ("Make game 2 11–6 to B", {2: (6, 11)}),
        ("They are two games", {1: (6, 11), 2: (10, 3)}),
    ],
)
def test_the_organizer_is_told_of_a_scorecard_of_the_same_game_that_disagrees(
    night, phones, play, choice, counted
):
    mover, other = phones
    play("a4 b1 a2 b2", mover, other)
    mover.taps("a4").send()
    other.taps("b4 b4").send()
    move(mover, night, 2)
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, ["card_moved"])
    night.choose("card_moved", choice)
    other.send(done=True)
    assert (scores(night), "card_moved" in night.notices()) == (counted, False)


def test_the_organizer_is_told_if_the_other_phone_scores_on_where_the_game_was(night, phones, play):
    mover, other = phones
    play("a4 b1", mover, other)
    move(mover, night, 2)
    other.taps("a2").send()
    assert (scores(night), doubts(night)) == ({2: (4, 1)}, ["card_moved"])
    move(other, night, 2)
    assert (scores(night), doubts(night)) == ({2: (6, 1)}, [])


def test_a_rematch_moved_out_of_the_first_games_place_leaves_that_game_counting(night, phones, play):
    rematch, first = phones
    play(GAME, first)
    assert play("b4 b4 b2", rematch)["status"] == "disputed"
    move(rematch, night, 2)
    assert (scores(night), doubts(night)) == ({1: (10, 3), 2: (0, 10)}, ["card_moved"])
    night.choose("card_moved", "They are two games")
    assert doubts(night) == []


def test_a_phone_that_follows_a_move_late_leaves_the_next_game_alone(night, phones, play):
    mover, late = phones
    play(GAME, mover, late)
    move(mover, night, 2)
    play("a4", night.card(1, "A", "B"))  # as the moved game began
    move(late, night, 2)
    assert (scores(night), doubts(night)) == ({1: (4, 0), 2: (10, 3)}, [])


def test_a_tables_added_time_stays_when_a_scorecard_of_its_last_game_moves_out(night, phones, play):
    misfiled, offline = phones
    game = play(GAME, misfiled)
    night.clock(1, "start")
    night.clock(1, "add", minutes=3, game=game["id"])
    move(misfiled, night, 2)
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, [])
    assert play("b1", offline)["added_seconds"] == 180


def test_a_game_that_two_phones_move_to_two_rounds_counts_where_it_went_first(night, phones, play):
    mover, other = phones
    play(GAME, mover, other)
    move(mover, night, 2)
    assert move(other, night, 3)["moved_to"]["round"] == 2
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, [])
    assert move(other, night, 2)["game"]["seen"].keys() == {mover.id, other.id}
    move(other, night, 3)
    assert (scores(night), doubts(night), mover.send()["moved_to"]["round"]) == ({3: (10, 3)}, [], 3)
    move(mover, night, 3)
    assert (scores(night), doubts(night)) == ({3: (10, 3)}, [])


def test_a_blank_scorecard_takes_nothing_with_it(night, phones, play):
    blank, other = phones
    play(GAME, other)
    blank.send()
    move(blank, night, 2)
    assert (scores(night), doubts(night)) == ({1: (10, 3), 2: (0, 0)}, [])


def test_the_organizer_is_asked_when_two_phones_file_one_game_under_two_rounds(night, play):
    play(GAME, night.card(1, "A", "B"), night.card(2, "A", "B"))
    assert doubts(night) == ["same_hands"]
    night.choose("same_hands", "Take it out of game 1")
    assert (scores(night), doubts(night)) == ({2: (10, 3)}, [])


def test_a_ruling_on_one_of_the_two_leaves_the_question_open(night, play):
    play(GAME, night.card(1, "A", "B"), night.card(2, "A", "B"))
    night.league.rule(night.game(1, "A"), 10, 4)
    assert doubts(night) == ["same_hands"]
    night.choose("same_hands", "Take it out of game 2")
    assert (scores(night), doubts(night)) == ({1: (10, 4)}, [])
