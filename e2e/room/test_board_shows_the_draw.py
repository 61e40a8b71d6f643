import pytest
from playwright.sync_api import expect

FINISH_ANIMATIONS = "document.getAnimations().forEach((animation) => animation.finish())"
REWIND_ANIMATIONS = "document.getAnimations().forEach((a) => { a.pause(); a.currentTime = 0; })"


@pytest.fixture
def traded(server):
    """A league whose third round's joker went to a team that had had it. Only C may keep it."""
    league = server.league("ABC")
    night = league.night()
    night.draw(1, "BC", bye="A")
    night.draw(2, "AC", bye="B")
    draws = (night.draw(3, redraw=True)["draw"] for _ in range(50))
    return league, league.name(next(draw for draw in draws if draw["trade"])["trade"]["from"])


def test_the_cards_turn_over_and_the_joker_is_traded(tv, show, traded):
    league, drew = traded
    tv.emulate_media(reduced_motion="no-preference")
    # Held from the start, so that a slow machine cannot miss them.
    tv.add_init_script(f"addEventListener('animationstart', () => {{ {REWIND_ANIMATIONS} }}, {{once: true}})")
    show(league)
    bye = tv.locator(".draw > li").last
    expect(bye).to_contain_text("The bye")

    tv.evaluate(REWIND_ANIMATIONS)
    expect(bye.locator(".draw-card")).not_to_have_css("transform", "none")
    expect(bye.locator(".draw-holder")).to_have_css("opacity", "0")
    expect(bye.locator(".draw-before")).to_have_text(drew)

    tv.evaluate(FINISH_ANIMATIONS)
    expect(bye.locator(".draw-card")).to_have_css("transform", "none")
    expect(bye.locator(".draw-before")).to_be_hidden()
    expect(bye.locator(".draw-after")).to_have_text("C")
    expect(tv.locator(".draw-trade")).to_have_text(f"{drew} drew the joker again, and trades cards with C.")


def test_with_reduced_motion_the_cards_are_simply_face_up(tv, show, traded, accessible):
    league, _ = traded
    show(league)

    for card in ("jack of spades", "jack of clubs", "joker"):
        expect(tv.get_by_role("img", name=card)).to_be_visible()
    assert tv.evaluate("document.getAnimations().length") == 0
    accessible(tv)


def test_the_draw_gives_way_once_its_cards_no_longer_say_who_plays(server, tv, show):
    league = server.league("ABCD")
    night = league.night()
    first, second = night.draw(1)["games"]
    show(league)
    expect(tv.locator(".draw > li")).to_have_count(2)

    swap = {"action": "swap", "teams": [first["teams"]["a"], second["teams"]["a"]]}
    league.api.post(f"{night.path}/rounds/1/seating", swap)

    expect(tv.locator(".board-table")).to_have_count(2)
