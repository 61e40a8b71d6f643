"""`GET L/changes`: a page is sent only what it shows, and only what has changed."""

import json
from datetime import timedelta
from random import Random

import pytest

from upcard.api import feed


class Page:
    def __init__(self, league, javascript, team=None):
        self.league, self.javascript = league, javascript
        self.query = f"team={league.ids[team]}&" if team else ""
        self.id = self.shown = None
        self.catch_up()

    def catch_up(self):
        """Gives the change, as it came."""
        update = self.league.api.get(f"{self.league.path}/changes?{self.query}since={self.id}")
        self.id = update["id"]
        self.shown = self.javascript.call("client/deltas.js", "patched", self.shown, update["change"])
        return update["change"]


@pytest.fixture
def page(league, javascript):
    return lambda team=None: Page(league, javascript, team)


@pytest.fixture
def playing(night):
    """The scorecards of A vs. B and C vs. D, a hand into Game 1."""
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    cards = [night.card(1, *teams).taps("a1") for teams in ("AB", "CD")]
    for card in cards:
        card.send()
    return cards


def without_revision(view):
    return {key: value for key, value in view.items() if key != "revision"}


def test_a_hand_reaches_its_own_table_and_the_room_without_the_week_being_read(playing, page, monkeypatch):
    board, own, other = page(), page("A"), page("C")
    monkeypatch.setattr(feed, "week_view", None)
    playing[0].taps("b2").send()

    game = {"score": {"b": [2]}, "hands": [2], "seen": {playing[0].id: [2]}}
    assert board.catch_up() == own.catch_up() == {"week": {"rounds": {"0": {"games": {"0": game}}}}}
    assert other.catch_up() == {}


def test_a_phone_has_only_its_own_games_and_its_own_place(playing, page):
    playing[0].taps("a4 a4 a4").send()
    phone = page("A")
    playing[1].taps("a4 a4 a1").send()

    assert phone.catch_up() == {"week": {"clocks": {"splices": [[0, 1]]}}}  # no game hangs on it now
    week = phone.shown["week"]
    assert [game["score"] for game in week["rounds"][0]["games"]] == [{"a": 13, "b": 0}]
    assert [(row["name"], row["rank"]) for row in week["standings"]] == [("A", 1)]


def test_the_leagues_revision_changes_with_anything_but_a_hand_of_tonight(playing, page, league):
    board = page()
    playing[0].taps("a4 a4 a1").send()
    assert list(board.catch_up()) == ["week"]
    league.night(2).card(1, "A", "B").taps("a1").send()
    assert "revision" in board.catch_up()["league"]


def test_a_page_that_has_missed_too_much_is_sent_everything(playing, page):
    late, prompt = page(), page()
    for _ in range(feed.EDITIONS_OF_THE_ROOM):
        playing[0].taps("a1").send()
        prompt.catch_up()
    assert late.catch_up() == [prompt.shown]


def test_a_hand_that_another_worker_took_arrives_too(playing, page, monkeypatch):
    phone = page("A")
    monkeypatch.setattr(feed.Feed, "note", lambda *_: None)
    playing[0].taps("b4").send()
    assert len(json.dumps(phone.catch_up())) < 300
    assert phone.shown["week"]["rounds"][0]["games"][0]["score"] == {"a": 1, "b": 4}


@pytest.mark.parametrize("start", ["drawn", "real cards", "playoffs"])
def test_whatever_the_tables_do_a_page_has_what_a_fresh_reading_gives(new_league, javascript, clock, start):
    league, chance = new_league(regular_weeks=1, games_per_night=2), Random(start)
    night, pairs = league.night(), ["AB", "CD"]
    if start == "drawn":
        night.draw(1, *pairs)
        night.clock(1, "start")
    if start == "playoffs":
        night.beats(1, "A", "B", 10, 2)
        night.beats(1, "C", "D", 11, 3)
        night.close()
        league.api.post(f"{league.path}/playoffs")
        night, pairs = league.night(2), ["CB", "AD"]
    board, cards = Page(league, javascript), [night.card(1, *pair) for pair in (*pairs, pairs[0])]

    for _ in range(30):
        clock.advance(minutes=1)
        card, slip = chance.choice(cards), chance.random()
        if slip < 0.15 and card.body["lines"]:
            card.undo()
        elif slip > 0.95:
            card.types(chance.randrange(20), 3)
        else:
            card.taps(chance.choice(["a1", "b1", "a2"]))
        card.send()
        board.catch_up()
        assert board.shown["week"] == without_revision(night.read())
        assert without_revision(board.shown["league"]) == without_revision(league.api.get(league.path))


def test_a_league_at_a_deleted_ones_address_is_not_shown_the_old_one(new_league, clock, javascript):
    clock.time += timedelta(hours=1)
    old = new_league("AB")
    Page(old, javascript)
    old.api.ok("DELETE", old.path)
    clock.time -= timedelta(hours=1)
    new = new_league("YZ")
    assert new.slug == old.slug
    assert [team["name"] for team in Page(new, javascript).shown["league"]["teams"]] == ["Y", "Z"]
