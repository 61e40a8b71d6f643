import sqlite3
from contextlib import closing

import pytest

from tests.support.seasons import logged, play, winner


def change(league, query="", following=(), **rules):
    return league.api.ok("PATCH", league.path + query, {"rules": rules, "apply_to_weeks": list(following)})


def preview(league, following=(), **rules):
    return change(league, "?preview=true", following, **rules)


def shutout(card, maker):
    return card.add(kind="hand", maker=maker, result="shutout")


def result(night):
    game = night.game(1, "A")
    return (*game["score"].values(), night.league.name(game["winner"]), game["ended_by"])


@pytest.fixture
def close_game(night):
    """A beats B 10–8, but B would have been out first if a shutout scored 4."""
    card = shutout(night.card(1, "A", "B").taps("a4 a4 b4 b2"), "a").taps("a2")
    card.send()
    night.beats(1, "C", "D", 10, 9)
    night.close()
    return card


def test_the_name_and_zone_change_but_the_address_does_not(league):
    changed = league.api.ok("PATCH", league.path, {"name": "Tuesdays", "timezone": "America/Chicago"})

    assert (changed["slug"], changed["name"], changed["timezone"]) == (
        "test-league",
        "Tuesdays",
        "America/Chicago",
    )


def test_played_weeks_keep_their_rules_and_the_rest_take_the_new_one(league, night, close_game):
    league.night(2).draw(1)
    assert preview(league, shutout_euchre_points=4) == {
        "changes": [],
        "overturns": [],
        "deletions": [],
        "weeks_behind": [1, 2],
    }

    change(league, shutout_euchre_points=4)

    assert [league.night(n).read()["rules"]["shutout_euchre_points"] for n in (1, 2, 3)] == [2, 2, 4]
    assert result(night) == (10, 8, "A", "target")
    assert logged(league)[0] == "Changed “shutout euchre points” from 2 to 4."


def test_a_closed_week_that_follows_is_judged_again(league, night, close_game):
    assert preview(league, [1], shutout_euchre_points=4)["changes"][:2] == [
        "Week 1, A vs. B (game 1, table 1) would have the other winner: 8–10, instead of 10–8.",
        "The winner of week 1 would be B, instead of A.",
    ]
    assert winner(night) == "A"

    change(league, following=[1], shutout_euchre_points=4)
    assert (result(night), winner(night)) == ((8, 10, "B", "target"), "B")

    change(league, following=[1], shutout_euchre_points=2)
    assert result(night) == (10, 8, "A", "target")


def test_a_card_that_came_after_closing_does_not_start_to_count(league, night, close_game):
    close_game.types(3, 10).send()

    change(league, following=[1], renege_points=3)

    assert result(night) == (10, 8, "A", "target")
    assert night.notices() == ["late_card"]


def test_a_game_that_would_not_have_been_over_keeps_its_result_and_says_so(new_league):
    league = new_league("AB", shutout_euchre_points=4)
    night = league.night(1)
    shutout(night.card(1, "A", "B").taps("b4 b4 b1 a4 a2"), "b").send(done=True)
    night.close()

    assert preview(league, [1], shutout_euchre_points=2)["changes"] == [
        "Week 1, A vs. B (game 1, table 1) would not have been over yet, so it keeps its result, 10–9."
    ]
    change(league, following=[1], shutout_euchre_points=2)

    assert result(night) == (10, 9, "A", "target")


def test_a_score_accepted_at_time_is_scored_again_and_still_ends_on_time(new_league, clock):
    league = new_league("AB")
    night = league.night(1)
    night.draw(1, "AB")
    night.clock(1, "start")
    shutout(night.card(1, "A", "B").taps("a2 a1"), "a").send()
    clock.advance(minutes=30)
    night.close(accept_time_up=True)

    change(league, following=[1], shutout_euchre_points=4)

    assert result(night) == (3, 4, "B", "time")


def test_a_change_that_leaves_the_top_level_asks_for_cards(league, night):
    night.beats(1, "A", "B", 12, 5)
    night.beats(1, "C", "D", 10, 5)
    night.close()

    changes = preview(league, [1], cap_points_at_target=True)["changes"]
    change(league, following=[1], cap_points_at_target=True)

    assert changes[0] == "The winner of week 1 would be A or C, by high card, instead of A."
    assert (winner(night), night.notices()) == (None, ["level"])
    undoing = preview(league, [1], cap_points_at_target=False)["changes"]
    assert undoing[0] == "The winner of week 1 would be A. As it stands, A and C are tied."


def test_tonight_can_follow_while_closed_weeks_do_not(league):
    play(league, 1)
    league.night(2).card(1, "A", "B").taps("a4 a4 a2").send()

    changes = preview(league, [2], target=11)["changes"]
    change(league, following=[2], target=11)

    assert changes[0] == "Week 2, A vs. B (game 1, table 1) would no longer be finished."
    assert [league.night(n).game(1, "A")["status"] for n in (1, 2)] == ["final", "playing"]


@pytest.mark.parametrize(
    "body",
    [
        {"rules": {"traget": 11}},
        {"rules": {"target": 0}},
        {"rules": {"playoffs": False, "league_prize_goes_to": "playoffs"}},
        {"rules": {"target": 11}, "apply_to_weeks": [9]},
        {"timezone": "Mars/Olympus"},
    ],
)
def test_a_bad_setting_changes_nothing(league, body):
    before = league.api.get(league.path)

    league.api.refused(422, "PATCH", league.path, body | {"name": "Other"})

    assert league.api.get(league.path) == before


def test_a_rule_saved_for_later_weeks_can_afterwards_be_applied_to_a_played_one(league, night):
    night.beats(1, "A", "B", 13, 2)
    saved = league.api.ok("PATCH", league.path, {"rules": {"cap_points_at_target": True}})
    assert [week["number"] for week in saved["weeks"] if week["old_rules"]] == [1]

    applied = league.api.ok("PATCH", league.path, {"rules": saved["rules"], "apply_to_weeks": [1]})

    assert not any(week["old_rules"] for week in applied["weeks"])
    assert night.read()["standings"][0]["points_for"] == 10


def test_its_preview_takes_no_lock_and_says_what_a_full_rehearsal_does(install):
    league = install.league()
    night = league.night(1)
    night.card(1, "A", "B").taps("a4 a2 b4 b4 b2").send()
    night.beats(1, "C", "D", 10, 9)
    night.close()
    path, change = f"{league.path}?preview=true", {"rules": {"target": 6}, "apply_to_weeks": [1]}
    rehearsed = league.api.ok("PATCH", path, change | {"apply_to_weeks": [1, 6]})

    with closing(sqlite3.connect(install.settings.sqlite_file, isolation_level=None)) as a_table:
        a_table.execute("BEGIN IMMEDIATE")
        assert league.api.ok("PATCH", path, change) == rehearsed
    assert "would have the other winner" in rehearsed["changes"][0]
