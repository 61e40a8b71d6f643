"""A revoked pass or a refused card discards nothing and holds up nothing else."""


def test_a_revoked_pass_keeps_its_cards_and_sends_them_under_a_typed_code(drawn):
    league, issued = drawn.league, drawn.league.issue_pass("A")
    phone = drawn.phone().scans(issued)
    phone.taps("A1")
    phone.has_sent()
    league.api.delete(f"{league.path}/passes/{issued['id']}")

    phone.taps("A2")
    phone.state_is("Needs a look")
    phone.says("This pass no longer works")
    phone.taps("B1")
    phone.reloads()
    phone.shows(3, 1)
    assert drawn.result() == ("playing", 1, 0)

    phone.presses("New pass")
    phone.fills("Pass code", league.issue_pass("A")["code"])
    phone.presses("Use this pass")
    phone.has_sent()
    assert drawn.result() == ("playing", 3, 1)


def test_a_refused_card_is_kept_and_the_next_game_still_goes(pub):
    phone = pub.seat("A")
    phone.goes_offline()
    pub.league.api.delete(f"{pub.league.path}/teams/{pub.league.ids['D']}")
    phone.presses("D")
    phone.taps("A4 A4 A4")
    phone.presses("Next game", "B")
    phone.taps("B1")

    phone.comes_online()
    phone.presses("Needs a look")
    phone.says("It’s safe on this phone")
    phone.has_so_many("dialog li", 1)
    assert pub.result(round_=2) == ("playing", 0, 1)

    phone.presses("Open Game 1", "More", "Wrong opponent")
    phone.picks("Opponent", "C")
    phone.presses("Move the hands there")
    phone.has_sent()
    assert pub.result() == ("final", 12, 0)
