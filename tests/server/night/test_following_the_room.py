"""What the server tells every page, so that none has to work it out."""

import pytest


def current(night):
    return night.read()["current_round"]


def clocks(night):
    """Each as (round, table, what it shows)."""
    return [
        (each["round"], each["table"], each["seconds_left"] if each["paused"] else each["deadline"][11:16])
        for each in night.read()["clocks"]
    ]


@pytest.fixture
def night(new_league):
    return new_league("ABCDEF").night()


def test_the_room_is_on_the_last_round_that_the_organizer_drew_or_clocked(night):
    assert current(night) is None
    night.draw(1)
    night.draw(2)
    assert current(night) == 2
    night.clock(3, "start")
    rounds = [(each["name"], each["drawn"]) for each in night.read()["rounds"]]
    assert (current(night), rounds[1:3]) == (3, [("Game 2", True), ("Game 3", False)])


@pytest.mark.parametrize("teams", ["AB", "ABC", "ABCD", "ABCDEF"])
@pytest.mark.parametrize("first_game_is_over", [False, True])
def test_one_table_that_picks_game_3_does_not_move_the_room(new_league, teams, first_game_is_over):
    night = new_league(teams).night()
    night.card(1, "A", "B").types(10 if first_game_is_over else 4, 2).send()
    night.card(3, "A", "B").taps("a1").send()
    assert (current(night), night.round(3)["drawn"]) == (1, False)


def test_one_quick_table_does_not_move_the_room_but_most_tables_do(night):
    night.draw(1, "AB", "CD", "EF")
    night.card(2, "A", "C").send()
    assert current(night) == 1
    night.card(2, "B", "D").send()
    assert current(night) == 2


def test_the_first_table_moves_the_room_once_the_game_before_is_over(night, clock):
    night.clock(1, "start")
    night.beats(1, "A", "B")
    night.card(2, "A", "B").send()
    assert current(night) == 1  # four teams may be playing with no network
    clock.advance(minutes=25)
    assert current(night) == 2


def test_a_clock_is_listed_for_as_long_as_it_decides_a_game(night, clock):
    night.draw(1, "AB", "CD", "EF")
    night.clock(1, "start")
    night.beats(1, "A", "B")
    night.clock(1, "add", minutes=5, game=night.game(1, "E")["id"])
    clock.advance(minutes=20)
    night.draw(2)
    night.clock(2, "start")
    assert clocks(night) == [(1, None, "00:25"), (1, 3, "00:30"), (2, None, "00:45")]
    night.clock(1, "pause")
    assert clocks(night)[:2] == [(1, None, 300), (1, 3, 600)]
    night.clock(1, "resume")
    night.beats(1, "E", "F")
    clock.advance(minutes=10)
    assert clocks(night) == [(1, None, "00:25"), (2, None, "00:45")]
    night.beats(1, "C", "D")
    assert clocks(night) == [(2, None, "00:45")]


def test_a_tables_own_clock_is_listed(night, clock):
    night.card(1, "A", "B").send(started_at=clock().isoformat())
    night.card(1, "C", "D").send()
    assert clocks(night) == [(1, 1, "00:25")]


def test_a_team_is_in_the_weeks_before_the_one_it_withdrew_from(league, owner):
    owner.put(f"{league.path}/teams/{league.ids['D']}/withdrawal", {"week": 3})
    members = ["".join(map(league.name, league.night(week).read()["members"])) for week in (2, 3)]
    assert members == ["ABCD", "ABC"]


def test_anyone_can_tell_who_had_a_seat_in_an_earlier_week(league, owner, stranger):
    seat = owner.get(league.path)["teams"][0]["players"][0]["id"]
    owner.post(f"{league.path}/players/{seat}/replacement", {"name": "Ida", "week": 3})
    assert stranger.get(league.path)["teams"][0]["players"][0] == {
        "id": seat,
        "name": "Ida",
        "substitutes": [],
        "predecessors": [{"name": "A One", "last_week": 2}],
    }
