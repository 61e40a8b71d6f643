"""The autopilot draws and starts each game after the first."""

from datetime import datetime, timedelta

import pytest


def run(night, on=True):
    return night.api.put(f"{night.path}/autopilot", {"on": on})


def finish(night, number):
    for game in night.round(number)["games"]:
        night.beats(number, *map(night.league.name, game["teams"].values()))


def progress(night):
    """How many rounds have been drawn, and how many have a clock."""
    rounds = night.read()["rounds"]
    return sum(each["drawn"] for each in rounds), sum(each["clock"] is not None for each in rounds)


def started(night, number, clock):
    """Minutes into the night."""
    return (datetime.fromisoformat(night.round(number)["clock"]["started_at"]) - clock.START) / timedelta(
        minutes=1
    )


@pytest.fixture
def running(night):
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    assert run(night)["autopilot"] is True
    return night


def test_the_first_draw_and_clock_are_the_organizers(night, clock):
    assert run(night)["next_step"] is None
    clock.advance(minutes=40)
    night.draw(1)
    clock.advance(minutes=40)
    assert progress(night) == (1, 0)


def test_it_draws_when_every_table_has_finished_and_starts_after_the_break(running, clock):
    clock.advance(minutes=12)
    running.beats(1, "A", "B")
    assert running.read()["next_step"] == {"action": "draw", "round": 2, "at": None}
    running.beats(1, "C", "D")
    step = running.read()["next_step"]
    assert (step["action"], datetime.fromisoformat(step["at"])) == ("start", clock() + timedelta(minutes=5))
    clock.advance(minutes=4, seconds=59)
    assert progress(running) == (2, 1)
    clock.advance(minutes=3)
    assert (progress(running), started(running, 2, clock)) == ((2, 2), 17)
    log = running.api.get(f"{running.league.path}/activity")["activity"]
    assert [entry["who"] for entry in log[:2]] == ["Upcard", "Upcard"]


@pytest.mark.parametrize("looks", [[33], [24, 2, 3, 4]])
def test_at_time_it_acts_the_same_whether_or_not_anyone_is_looking(running, clock, looks):
    for minutes in looks:
        clock.advance(minutes=minutes)
        running.read()
    assert (progress(running), started(running, 2, clock)) == ((2, 2), 30)
    assert running.game(1, "A")["status"] == "waiting"


def test_it_waits_for_a_pause_and_for_one_tables_added_time(running, clock):
    running.clock(1, "pause")
    clock.advance(minutes=60)
    running.clock(1, "resume")
    running.clock(1, "add", minutes=5, game=running.game(1, "A")["id"])
    clock.advance(minutes=29)
    assert progress(running) == (1, 1)
    clock.advance(minutes=1)
    assert progress(running) == (2, 1)


def test_it_waits_for_a_team_that_is_not_accounted_for(new_league):
    night = new_league("ABC").night()
    night.draw(1, "AB")
    run(night)
    night.beats(1, "A", "B")
    assert progress(night) == (1, 0)
    night.choose("unaccounted", "Had the bye")
    assert progress(night) == (2, 0)


def test_it_draws_around_a_table_that_ran_ahead(new_league, clock):
    night = new_league("ABCDEF").night()
    night.draw(1, "AB", "CD", "EF")
    night.clock(1, "start")
    run(night)
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    ahead = night.card(2, "A", "C").taps("a2").send()["game"]
    clock.advance(minutes=25)
    assert len(night.round(2)["games"]) == 3
    assert night.game(2, "A")["id"] == ahead["id"]


def test_holding_it_stops_the_next_step_and_letting_go_starts_a_new_break(running, clock):
    finish(running, 1)
    assert run(running, on=False)["autopilot"] is False
    clock.advance(minutes=40)
    assert progress(running) == (2, 1)
    run(running)
    clock.advance(minutes=6)
    assert started(running, 2, clock) == 45


def test_it_does_not_redo_what_the_organizer_undoes(running, clock):
    finish(running, 1)
    running.api.post(f"{running.path}/rounds/2/draw", {"pairs": [], "redraw": True})
    assert (progress(running), running.read()["autopilot"]) == ((1, 1), False)
    run(running)
    clock.advance(minutes=6)
    assert progress(running) == (2, 2)
    running.clock(2, "reset")
    assert (progress(running), running.read()["autopilot"]) == ((2, 1), False)


def test_it_plays_to_the_last_game_and_leaves_the_closing(running, clock):
    for number in range(1, 5):
        finish(running, number)
        clock.advance(minutes=6)
    week = running.read()
    assert (progress(running), week["status"], week["next_step"]) == ((4, 4), "open", None)


def test_after_a_long_absence_no_game_runs_out_unseen(running, clock):
    clock.advance(hours=2)
    assert progress(running) == (2, 1)
    clock.advance(minutes=5)
    assert started(running, 2, clock) == 125


def test_a_night_left_open_is_not_drawn_for_next_week(running, clock):
    clock.advance(days=7)
    assert (progress(running), running.read()["autopilot"]) == ((1, 1), False)


def test_with_nobody_left_to_draw_it_stops_and_says_why(running, clock):
    running.check_in("A")
    clock.advance(minutes=26)
    assert (progress(running), running.read()["autopilot"]) == ((1, 1), False)
    assert (
        "Stopped running week 1" in running.api.get(f"{running.league.path}/activity")["activity"][0]["what"]
    )
    notice = running.read()["needs_attention"][0]
    assert notice["message"].startswith("Upcard has stopped running the night. A draw needs at least")
    running.choose("autopilot_stopped", "Understood")
    assert "autopilot_stopped" not in running.notices()


def test_untimed_games_are_only_drawn(new_league, clock):
    night = new_league(game_minutes=None).night()
    night.draw(1)
    run(night)
    finish(night, 1)
    clock.advance(minutes=30)
    assert (progress(night), night.read()["next_step"]["round"]) == ((2, 0), 3)


def test_a_movement_waits_for_every_result(new_league, clock):
    night = new_league(seating="winners_move").night()
    night.draw(1)
    night.clock(1, "start")
    run(night)
    clock.advance(minutes=40)
    assert (progress(night), night.read()["autopilot"]) == ((1, 1), True)
    finish(night, 1)
    clock.advance(minutes=5)
    assert started(night, 2, clock) == 45


def test_in_the_playoffs_it_starts_each_round_after_the_break(new_league, clock):
    league = new_league(regular_weeks=1, games_per_night=1)
    league.night().beats(1, "A", "B", 11, 2)
    league.night().beats(1, "C", "D", 10, 5)
    league.night().close()
    league.api.post(f"{league.path}/playoffs")
    night = league.night(2)
    night.clock(1, "start")
    run(night)
    clock.advance(minutes=35)
    finish(night, 1)
    clock.advance(minutes=5)
    assert started(night, 2, clock) == 40
