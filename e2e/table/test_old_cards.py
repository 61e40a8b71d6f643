"""A card that an earlier release left unsent is still shown and sent. Never update this one: add another."""

import pytest

pytestmark = pytest.mark.needs_a_browser

STORE = """(card) => new Promise((done) => {
    const opening = indexedDB.open("upcard", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("cards", {keyPath: "key"}).put(card);
    opening.onsuccess = () => done(opening.result.close());
})"""


def first_release_card(slug, a, b, now):
    lines = [{"kind": "hand", "at": now.isoformat(), "maker": "a", "result": "march", "alone": True}]
    sent = {"version": 1, "teams": {"a": a, "b": b}, "seen": {}, "lines": lines, "struck": []}
    return sent | {
        "key": "/".join(["table", slug, "1", "1", *sorted([str(a), str(b)])]),
        "id": "0123456789abcdef0123456789abcdef",
        "keeper": "table",
        "league": slug,
        "week": 1,
        "round": 1,
        "written": sent,
        "writtenAt": now.timestamp() * 1000,
        "stored": 0,
        "answer": None,
        "refused": None,
        "done": False,
        "undone": [],
        "overtaken": False,
        "doubts": [],
    }


def test_a_card_from_the_first_release(pub):
    league, phone = pub.league, pub.phone()
    phone.page.goto(f"{phone.url}/healthz")
    phone.page.evaluate(
        STORE, first_release_card(league.slug, league.ids["A"], league.ids["B"], league.clock())
    )

    phone.scans(league.issue_pass("A")).shows(4, 0)
    phone.has_sent()
    assert pub.result() == ("playing", 4, 0)


def test_a_card_that_the_first_release_left_overtaken_and_with_a_hand_undone(pub):
    league, phone, now = pub.league, pub.phone(), pub.league.clock()
    card = first_release_card(league.slug, league.ids["A"], league.ids["B"], now)
    adopted = {"kind": "hand", "at": now.isoformat(), "maker": "b", "result": "made"}
    card |= {"lines": [*card["lines"], adopted], "overtaken": True, "undone": ["2020-01-01T00:00:00.000Z"]}
    card["writtenAt"] -= 5 * 60_000
    phone.page.goto(f"{phone.url}/healthz")
    phone.page.evaluate(STORE, card)

    phone.scans(league.issue_pass("A")).shows(4, 1)
    phone.tap("B")
    phone.asks("Another phone entered Hand 2: B +1")
    phone.presses("New hand")
    phone.shows(4, 2)
    phone.has_sent()
    assert pub.result() == ("playing", 4, 2)
    assert not pub.game()["lines"][-1]["at"].startswith("2020")
