"""Both teams keep score, or one phone takes over from another."""

import pytest


def test_online_the_same_hand_tapped_on_both_counts_once(drawn):
    ours, theirs = drawn.seat("A"), drawn.seat("B")
    ours.taps("A2")
    theirs.shows(0, 2)
    # However long afterwards: a time window would let this one through.
    drawn.time_passes(minutes=3)
    theirs.tap("A", "2")
    theirs.says("Another phone entered")
    theirs.presses("Same hand")

    theirs.taps("B1")
    ours.shows(2, 1)
    ours.tap("B")
    ours.presses("New hand")
    theirs.shows(2, 2)
    assert (drawn.result(), len(drawn.game()["lines"])) == (("playing", 2, 2), 3)

    theirs.presses("Undo")
    theirs.asks("Another phone entered Hand 3: B +1")
    theirs.presses("Undo Hand 3")
    ours.shows(2, 1)


def test_offline_cards_that_agree_make_one_game(pub):
    pub.found("AB")
    phones = [pub.seat("A"), pub.seat("B")]
    for phone, opponent in zip(phones, "BA", strict=True):
        phone.goes_offline()
        phone.presses(opponent)
        phone.taps("A4 B1 A4 A2")
    for phone in phones:
        phone.comes_online()
        phone.has_sent()
    assert (len(pub.night.round(1)["games"]), pub.result(), pub.night.notices()) == (1, ("final", 10, 1), [])


def disagree(pub):
    ours, theirs = pub.seat("A"), pub.seat("B")
    for phone, hands in ((ours, "A1 A2 B1"), (theirs, "A1 B2 B1")):
        phone.goes_offline()
        phone.taps(hands)
    for phone in (ours, theirs):
        phone.comes_online()
    for phone in (ours, theirs):
        phone.says("Which scorecard is right?")
    return ours, theirs


def test_cards_that_differ_are_shown_side_by_side_and_one_tap_at_the_table_settles_it(drawn):
    ours, theirs = disagree(drawn)
    theirs.lists(".differs td", "B +2, took 5", "A +2, took 5")
    assert (drawn.game()["status"], drawn.game()["winner"]) == ("disputed", None)

    theirs.presses("1–3 A’s phone is right")
    theirs.shows(1, 3)
    ours.shows(3, 1)
    assert (drawn.result(), drawn.night.notices()) == (("playing", 3, 1), [])


def test_one_tap_by_the_organizer_settles_it_too(drawn):
    ours, theirs = disagree(drawn)
    drawn.night.choose("disputed", "3–1 to B")
    ours.shows(1, 3)
    theirs.shows(3, 1)


@pytest.mark.needs_a_browser
def test_a_slow_answer_does_not_wipe_a_hand(drawn):
    phone = drawn.seat("A")
    held = []
    phone.page.route("**/api/v1/games/*", lambda route: held.append((route, route.fetch())), times=1)
    with phone.page.expect_request("**/api/v1/games/*"):
        drawn.night.card(1, "A", "B").taps("a1").send()
    phone.taps("A1 B2")
    phone.has_sent()

    with phone.page.expect_response("**/api/v1/games/*"):
        held[0][0].fulfill(response=held[0][1])
    phone.taps("B1")
    phone.shows(1, 3)


def test_another_phone_takes_over_from_the_servers_copy(drawn):
    first = drawn.seat("A")
    first.taps("A4 B4 A2")
    first.has_sent()
    first.goes_offline()
    first.taps("B1")

    second = drawn.seat("B")
    second.shows(4, 6)
    second.tap("B")
    second.presses("New hand")
    second.shows(5, 6)
    second.taps("A4")
    second.has_sent()

    drawn.time_passes(hours=1)
    first.comes_online()
    first.has_sent()
    first.shows(10, 5)
    assert (drawn.result(), len(drawn.game()["lines"]), drawn.night.notices()) == (("final", 10, 5), 5, [])


def test_another_phone_takes_over_by_typing_the_score(drawn):
    first, second = drawn.seat("A"), drawn.seat("B")
    first.goes_offline()
    first.taps("A4 B4 A2")

    second.presses("More", "Set the score and play on")
    second.types(4, 6)
    second.shows(4, 6)
    second.taps("B4 B2")
    second.has_sent()

    drawn.time_passes(hours=1)
    first.comes_online()
    first.shows(6, 10)
    assert (drawn.result(), drawn.night.notices()) == (("final", 6, 10), [])


def test_a_dispute_that_comes_to_light_in_the_next_game_is_still_put_to_the_table(drawn):
    phone = drawn.seat("A")
    phone.taps("A4 A4 A2")
    phone.presses("Next game", "C")
    phone.taps("C1")
    drawn.night.beats(1, "B", "A")
    phone.says("Two phones disagree about Game 1")
    phone.presses("Compare", "Settle it later")
    phone.says("No winner yet")
    phone.no_longer_says("A win")
    phone.presses("Compare", "10–0 This phone is right")
    phone.says("A win")
    phone.has_sent()
    assert drawn.result() == ("final", 10, 0)
