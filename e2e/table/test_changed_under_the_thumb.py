"""A player acts on the scorecard that they have in mind, and another phone has changed it."""

import pytest


@pytest.fixture
def phone_a(drawn):
    return drawn.seat("A")


@pytest.fixture
def other(drawn):
    """B's phone, which takes in the server's copy before each thing that it does."""
    card = drawn.night.card(1, "A", "B")
    return lambda: card.adopt(drawn.game())


def test_both_phones_undo_one_wrong_hand_and_it_goes_once(drawn, phone_a, other):
    phone_a.taps("A4 B2 A1")
    phone_a.has_sent()
    other().undo().send()
    phone_a.shows(4, 2)
    phone_a.presses("Undo")
    phone_a.asks("took back A +1", "The last is now Hand 2: B +2")
    phone_a.presses("Already undone")

    # The wrong hand can come and go between two looks at the phone.
    phone_a.taps("A1")
    phone_a.has_sent()
    other().taps("b4").undo().taps("b1").send()
    phone_a.shows(5, 3)
    phone_a.presses("Undo", "Already undone")
    phone_a.tap("B")
    phone_a.asks("entered Hand 4: B +1")
    phone_a.presses("Same hand: it’s counted")
    phone_a.has_sent()
    assert drawn.result() == ("playing", 5, 3)


@pytest.mark.needs_a_browser
def test_a_question_that_changes_while_open_is_asked_afresh_and_ignores_the_press_on_its_way(
    drawn, phone_a, other
):
    other().taps("a2").send()
    phone_a.shows(2, 0)
    phone_a.tap("B")
    phone_a.asks("Hand 1: A +2")
    phone_a.page.evaluate("""async () => {
        phone.doubleTapGuard = true;
        const here = document.querySelector("script[type=module]").src;
        const { question, answer } = await import(new URL("phone/questions.js", here));
        const asked = question.value;
        window.answerTheOldOne = () => answer(asked, asked.answers.pop().step);
        new MutationObserver((_, watching) => {
            if (!document.querySelector(".question .eyebrow")) return;
            watching.disconnect();
            document.querySelector(".question button:last-of-type").click();
        }).observe(document.body, { childList: true, subtree: true });
    }""")

    other().taps("b1").send()
    phone_a.asks("This has just changed", "Hand 2: B +1")
    phone_a.page.evaluate("answerTheOldOne()")
    phone_a.presses("Same hand: it’s counted")
    phone_a.has_sent()
    assert (drawn.result(), len(drawn.game()["lines"])) == (("playing", 2, 1), 2)


def test_undoing_a_wrong_new_hand_brings_the_question_back_and_mine_can_be_the_right_one(
    drawn, phone_a, other
):
    first = other().taps("a2").send()["game"]["lines"][0]
    phone_a.shows(2, 0)
    phone_a.tap("B", "4")
    phone_a.presses("New hand")
    phone_a.shows(2, 4)
    phone_a.presses("Undo")
    phone_a.shows(2, 0)

    phone_a.tap("A", "e")
    phone_a.asks("Another phone entered Hand 1: A +2")
    phone_a.no_longer_says("mine is right")
    phone_a.presses("Undo")  # of the tap, and not of the other phone's hand
    phone_a.tap("A", "4")
    phone_a.presses("Same hand, but mine is right")
    phone_a.shows(4, 0)
    phone_a.has_sent()
    assert (drawn.result(), [line["at"] for line in drawn.game()["lines"]]) == (
        ("playing", 4, 0),
        [first["at"]],
    )


def test_a_correction_a_typed_score_a_swap_and_a_move_each_show_the_change_first(drawn, phone_a, other):
    phone_a.taps("A1")
    phone_a.has_sent()
    other().taps("b2").send()
    phone_a.shows(1, 2)

    def is_asked_and_cancels():
        phone_a.asks("Another phone entered Hand 2: B +2")
        phone_a.presses("Cancel")

    phone_a.presses("More", "Swap")
    is_asked_and_cancels()
    phone_a.presses("Hands", "1 A +1", "Remove it")
    is_asked_and_cancels()
    phone_a.presses("Close")
    phone_a.moves(Game="Game 2")
    is_asked_and_cancels()
    phone_a.presses("Close", "More", "Set the score and play on")
    assert drawn.result() == ("playing", 1, 2)

    phone_a.types(3, 2)
    phone_a.presses("Set the score to 3–2")
    phone_a.shows(3, 2)


def test_a_hand_tapped_minutes_after_an_undo_has_a_time_of_its_own(drawn, phone_a):
    drawn.night.clock(1, "start")
    phone_a.taps("A1 A1")
    phone_a.presses("Undo")
    phone_a.shows(1, 0)
    drawn.time_passes(minutes=28)
    phone_a.taps("B2")
    phone_a.says("1 hand came after time")
    phone_a.says("If time was added, it’s 1–2")
    phone_a.has_sent()
    assert drawn.result() == ("time_up", 1, 0)


@pytest.mark.parametrize("mover", ["the phone that scored", "the phone that followed"])
@pytest.mark.parametrize("both_wrote", [False, True], ids=["one wrote", "both wrote"])
def test_a_game_that_one_phone_moves_takes_the_other_along_and_counts_once(drawn, mover, both_wrote):
    scorer, follower = drawn.seat("A"), drawn.seat("B")
    if both_wrote:
        follower.presses("Start clock")
        follower.has_sent()
    scorer.taps("A4 A4 A2")
    follower.says("A win")

    moving, left = (scorer, follower) if mover == "the phone that scored" else (follower, scorer)
    moving.moves(Game="Game 2")
    if moving is follower:
        moving.presses("Move the game")
    left.says("Another phone moved your game here, to Game 2")
    for phone in (moving, left):
        phone.says("Game 2 of 4")
        phone.has_sent()
    assert (drawn.result()[1:], drawn.result(round_=2)) == ((0, 0), ("final", 10, 0))
    assert drawn.night.read()["standings"][0]["wins"] == 1
