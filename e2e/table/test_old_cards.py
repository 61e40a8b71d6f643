"""A card that an earlier release left unsent is still shown and sent. Never update this one: add another."""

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
