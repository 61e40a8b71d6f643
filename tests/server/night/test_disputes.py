import pytest


@pytest.fixture
def cards(night):
    mine, theirs = night.card(1, "A", "B").taps("a1 a2"), night.card(1, "B", "A").taps("b1 a2")
    mine.send()
    theirs.send()
    return mine, theirs


def test_both_versions_are_shown_in_the_games_own_sides(night, cards):
    game = night.game(1, "A")
    assert (game["status"], game["winner"], game["lines"]) == ("disputed", None, [])
    assert {version["card"]: version["score"] for version in game["versions"]} == {
        cards[0].id: {"a": 3, "b": 0},
        cards[1].id: {"a": 1, "b": 2},
    }
    assert "disputed" in night.notices()


def test_a_dispute_says_whose_phone_holds_each_version(night, league, stranger):
    own, room = (stranger.holding(league.issue_pass(team)["token"]) for team in ("A", None))
    night.card(1, "A", "B", own).taps("a1").send()
    night.card(1, "A", "B", room).taps("b1 b1").send(kept_by=league.ids["B"])
    game = night.card(1, "A", "B").taps("a2 a2 a2").send()["game"]
    keepers = [(league.name(each["kept_by"]), each["by_organizer"]) for each in game["versions"]]
    assert keepers == [(None, True), ("B", False), ("A", False)]
    notice = night.read()["needs_attention"][0]
    assert "1–0 on A’s phone, 0–2 on B’s phone or 6–0 from an organizer" in notice["message"]


def test_a_card_that_has_seen_both_settles_it(night, cards):
    game = cards[0].send(seen=night.game(1, "A")["seen"])["game"]
    assert (game["status"], game["score"]) == ("playing", {"a": 3, "b": 0})


def test_the_organizer_picks_a_card_and_the_game_goes_on(night, cards):
    game = night.choose("disputed", "2–1 to B")
    assert (game["status"], game["score"], night.notices()) == ("playing", {"a": 1, "b": 2}, [])
    assert cards[1].taps("a1").send()["game"]["score"] == {"a": 1, "b": 3}


def test_a_pick_of_a_version_that_has_moved_on_is_refused(night, cards, owner):
    path = f"/api/v1/games/{cards[0].taps('a1').send()['game']['id']}/pick"
    assert owner.refused(409, "POST", path, {"card": cards[0].id, "version": 1})["code"] == "game_changed"


def test_the_organizer_is_told_when_a_second_phone_changes_a_finished_games_winner(night, league):
    night.check_in("AB")
    finished = night.beats(1, "A", "B", 10, 8)
    night.card(1, "A", "B").adopt(finished).types(8, 10).send()
    assert (night.game(1, "A")["winner"], night.notices()) == (league.ids["B"], ["winner_changed"])
    assert night.choose("winner_changed", "Make it 10–8 to A")["winner"] == league.ids["A"]
    assert night.notices() == []


def test_the_organizer_is_told_even_if_the_second_phone_first_agreed(night):
    night.check_in("AB")
    second = night.card(1, "A", "B").adopt(night.beats(1, "A", "B", 10, 8))
    second.send()
    second.types(8, 10).send()
    assert night.notices() == ["winner_changed"]


def test_the_organizer_is_told_even_if_the_second_phone_first_picked_the_wrong_round(night):
    night.check_in("AB")
    second = night.card(2, "A", "B").adopt(night.beats(1, "A", "B", 10, 8)).types(8, 10)
    second.send()
    second.round_path = f"{night.path}/rounds/1"
    second.send()
    assert night.notices() == ["winner_changed"]


def test_the_organizer_is_not_told_of_their_own_pick(night):
    night.check_in("AB")
    night.beats(1, "A", "B", 10, 8)
    night.beats(1, "B", "A", 10, 8)
    night.choose("disputed", "10–8 to B")
    assert night.notices() == []


def test_a_phone_may_undo_its_own_game_without_a_fuss(night):
    night.check_in("AB")
    card = night.card(1, "A", "B").taps("a4 a4 a2")
    card.send()
    assert (card.undo().send()["game"]["status"], night.notices()) == ("playing", [])
