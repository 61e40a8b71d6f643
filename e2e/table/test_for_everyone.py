"""Every screen of the table: nothing for axe to find, targets of 48 px, and no scrolling in play."""

import pytest

from e2e.table.phone import Phone

pytestmark = pytest.mark.needs_a_browser

LONG = "The Extraordinarily Long-Winded Gentlemen of the Barn"
TEAMS = {
    "Bower Hour": ["Ann", "Bo"],
    LONG: ["Bartholomew Featherstonehaugh", "Wilhelmina Cholmondeley"],
    "<b>Zoë’s 🃏": ["Zoë", "Kit"],
    "In the Barn": ["Jo", "Max"],
    "Euchre Too": ["Lee", "Sam"],
}
SMALL_TARGETS = """() => {
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll("button, a, select, textarea, input:not([type=checkbox]), .choice")]
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 48)
        .map((target) => target.outerHTML);
}"""
OVERFLOW = """() => {
    const page = document.documentElement;
    const top = document.querySelector("dialog[open]") ?? page;
    return [top.scrollWidth - top.clientWidth, page.scrollHeight - page.clientHeight];
}"""


@pytest.fixture
def check(accessible):
    def look_at(phone: Phone, scrolls=False, axe=True):
        page = phone.page
        page.wait_for_function("() => !document.querySelector('[aria-disabled]')")
        if axe:
            accessible(page)
        assert page.evaluate(SMALL_TARGETS) == []
        across, down = page.evaluate(OVERFLOW)
        assert across == 0
        assert scrolls or down == 0

    return look_at


@pytest.fixture
def long_names(pub):
    pub.found(TEAMS, shutout_euchre_points=4)
    return pub


def test_a_game_from_the_pass_to_the_result(long_names, check):
    pub = long_names
    phone = pub.phone()
    phone.page.goto(f"{phone.url}/table")
    phone.says("Take a seat")
    check(phone)
    phone.fills("Pass code", pub.league.issue_pass()["code"].lower())
    phone.presses("Use this pass", "Bower Hour")
    phone.says("<b>Zoë’s 🃏")
    check(phone, scrolls=True)
    phone.presses(LONG)
    phone.shows(0, 0)
    check(phone)

    phone.presses("Start clock", "Dealer", "Ann", "Bartholomew")
    phone.tap(LONG, "4")
    phone.shows(0, 4)
    phone.goes_offline()
    pub.time_passes(minutes=25)
    phone.says("Enter the hand you just finished")
    check(phone)
    phone.tap(LONG)
    phone.says("Game over")
    check(phone)
    phone.presses("Time was added?")
    phone.tap("Bower Hour", "4")
    phone.says("came after time")
    check(phone, axe=False)
    phone.presses("Finish")
    phone.says("Game over")
    check(phone, axe=False)

    for path in (
        ["Hands"],
        ["Hands", "1"],
        ["More"],
        ["More", "Type the final"],
        ["More", "Wrong"],
        ["Saved"],
        ["Game 1"],
    ):
        phone.presses(*path)
        phone.page.locator("dialog[open]").wait_for()
        check(phone)
        phone.page.keyboard.press("Escape")

    phone.presses("Confirm", "Next game", "We drew the joker")
    phone.says("You have the bye")
    check(phone)


def test_large_text_landscape_and_a_keyboard(long_names, check):
    long_names.night.draw(1, ("Bower Hour", LONG))
    phone = long_names.seat("Bower Hour")
    phone.button("Bower Hour +4").press("Enter")
    phone.shows(4, 0)

    for size in (
        {"width": 640, "height": 360},
        {"width": 1280, "height": 800},
        {"width": 360, "height": 640},
    ):
        phone.page.set_viewport_size(size)
        check(phone, axe=False)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    check(phone, scrolls=True, axe=False)
    phone.presses("More")
    check(phone, scrolls=True, axe=False)


def test_two_phones_questions(long_names, check):
    pub = long_names
    pub.night.draw(1, ("Bower Hour", LONG))
    phone = pub.seat("Bower Hour")
    other = pub.night.card(1, "Bower Hour", LONG).taps("a1 b2 b1")
    other.send()
    phone.shows(1, 3)
    other.undo().taps("b4").send()
    phone.shows(1, 6)
    phone.tap(LONG)
    phone.asks("Another phone took back", "mine is right")
    check(phone)
    phone.presses("New hand")
    phone.shows(1, 7)
    other.taps("a2 a1").send()
    phone.says("Which scorecard is right?")
    check(phone)
    phone.presses("Settle it later")
    phone.says("Two phones disagree")
    check(phone)


def test_rotating_partners_with_long_names_and_so_many_hands(pub, check):
    names = ["Ann Featherstonehaugh-Cholmondeley", "Ann Winterbottom-Smythe", "Bartholomew Oh", "Di Li"]
    pub.found({name: [name] for name in names}, partners="rotating", hands_per_game=2, seating="losers_move")
    phone = pub.seat(names[0])
    phone.presses("No signal", names[1])
    check(phone)
    phone.presses("Bartholomew", "Di", "Table 1")
    phone.says("Table 1, with Ann Winterbottom-Smythe, against Bartholomew and Di.")
    check(phone)
    for result in ("Hand 2 of 2", "You stay at this table"):
        phone.tap(f"{names[0]} & {names[1]}", "4")
        phone.says(result)
        phone.says("Who went alone?")
        check(phone, axe=False)
