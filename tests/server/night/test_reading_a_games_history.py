def test_a_long_history_is_read_a_page_at_a_time_from_the_latest(night, owner, clock, monkeypatch):
    monkeypatch.setattr("upcard.basics.limits.LINES_IN_A_HISTORY", 10)
    card = night.card(1, "A", "B")
    for _ in range(5):
        clock.advance(minutes=2)
        game = card.taps("a1").send()["game"]
    pages = [owner.get(f"/api/v1/games/{game['id']}/history?skip={skip}") for skip in (0, 2)]
    assert [([each["version"] for each in page["cards"]], page["earlier"]) for page in pages] == [
        ([4, 5], 3),
        ([1, 2, 3], 0),
    ]
