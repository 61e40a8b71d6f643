"""A wrong opponent, round, week or side is put right with no hand retyped."""


def test_the_hands_follow_the_card_to_another_opponent_side_round_and_week(pub):
    phone = pub.seat("A")
    phone.presses("B")
    phone.taps("A4 B1")

    phone.moves(Opponent="C")
    phone.says("C +1")
    phone.has_sent()
    assert (len(pub.night.round(1)["games"]), pub.result("C")) == (1, ("playing", 1, 4))

    phone.presses("More", "Swap")
    phone.shows(1, 4)
    phone.moves(Game="Game 2")
    phone.says("Game 2 of 4")
    phone.has_sent()
    assert (pub.night.round(1)["games"], pub.result(round_=2)) == ([], ("playing", 1, 4))

    phone.moves(Week="Week 2")
    phone.presses("We’re playing it now")
    phone.no_longer_says("isn’t today")
    phone.taps("A1")
    phone.has_sent()
    phone.reloads()
    phone.shows(2, 4)
    assert pub.night.round(2)["games"] == []
    assert pub.league.night(2).game(2, "A")["score"] == {"a": 2, "b": 4}


def clash(pub):
    phone = pub.seat("A")
    phone.goes_offline()
    pub.night.draw(1, "AB", "CD")
    phone.presses("C")
    phone.taps("A4 C1")
    phone.comes_online()
    phone.state_is("Needs a look")
    phone.says("The draw has you playing B")
    return phone


def test_a_clash_with_the_draw_goes_to_the_organizer_and_the_table_can_fix_it(pub):
    phone = clash(pub)
    (notice,) = pub.night.read()["needs_attention"]
    assert notice["kind"] == "pairing_clash"
    assert len(notice["choices"]) > 1

    phone.presses("Fix it", "This scorecard is for our game with B")
    phone.says("B +1")
    phone.has_sent()
    assert (pub.result(), pub.night.notices()) == (("playing", 4, 1), [])


def test_the_phone_learns_when_the_organizer_sides_with_its_card(pub):
    phone = clash(pub)
    pub.night.draw(1, "AC", "BD", redraw=True)
    phone.has_sent()
    assert pub.result("C") == ("playing", 1, 4)


def test_a_table_can_leave_a_clashing_card_to_the_organizer_and_follow_the_draw(pub):
    phone = clash(pub)
    phone.presses("Fix it", "Leave this scorecard")
    phone.shows(0, 0)
    phone.taps("B1")
    phone.has_sent()
    assert (pub.result(), pub.night.notices()) == (("playing", 0, 1), ["pairing_clash"])
