import pytest


def closing(night):
    return night.api.get(f"{night.path}/closing")


def kinds(night):
    check = closing(night)
    return [[notice["kind"] for notice in check[part]] for part in ("obstacles", "doubts")]


@pytest.fixture
def played(night):
    night.beats(1, "A", "B", 10, 2)
    night.beats(1, "C", "D", 10, 6)
    return night


def test_the_obstacles_are_what_closing_is_refused_for(new_league, clock, owner):
    night = new_league("ABCDEFG").night()
    night.draw(1, "AB", "CD", "EF")
    night.clock(1, "start")
    night.card(1, "C", "D").taps("a1").send()
    night.card(1, "E", "F").taps("a1").send()
    night.card(1, "E", "F").taps("b1").send()
    clock.advance(minutes=30)
    assert kinds(night) == [["unfinished", "time_up", "disputed", "unaccounted"], []]
    obstacles = closing(night)["obstacles"]
    refusal = owner.refused(409, "POST", f"{night.path}/close", {})
    assert all(each["blocks_close"] and each["message"] in refusal["message"] for each in obstacles)

    for choice in (each["choices"][0] for each in obstacles[1:]):
        owner.ok(choice["method"], choice["path"], choice["body"])
    assert kinds(night) == [["unfinished", "time_up"], []]


def test_a_night_with_no_obstacle_closes_on_the_winner_that_was_named(played):
    check = closing(played)
    assert (check["obstacles"], check["doubts"], check["winner"]["team"]) == ([], [], played.ids["A"])
    assert played.close()["winner"]["team"] == played.ids["A"]
    assert kinds(played) == [["week_closed"], []]


def test_a_tie_for_the_prize_is_an_obstacle(played, league):
    league.rule(played.game(1, "C"), 10, 2)
    assert (kinds(played), closing(played)["winner"]) == ([["level"], []], None)


@pytest.mark.parametrize("minutes", [1, 30])
def test_a_clock_with_no_table_heard_from_is_a_doubt_that_does_not_block(played, clock, minutes):
    played.clock(2, "start")
    clock.advance(minutes=minutes)
    assert kinds(played) == [[], ["silent_round"]]
    assert played.close()["status"] == "closed"


def test_a_draw_that_was_not_played_can_be_cleared_from_its_doubt(played, owner):
    played.draw(2)
    assert kinds(played) == [["unfinished", "unfinished"], ["silent_round"]]
    (choice,) = closing(played)["doubts"][0]["choices"]
    owner.ok(choice["method"], choice["path"], choice["body"])
    assert kinds(played) == [[], []]


def test_a_notice_that_blocks_nothing_is_a_doubt_until_it_is_dismissed(played):
    played.card(1, "A", "C").types(10, 4).send()
    assert kinds(played) == [[], ["pairing_clash"]]
    played.choose("pairing_clash", "Dismiss")
    assert kinds(played) == [[], []]
