"""What the board and the public pages make of the server's real answers, with no browser."""

import pytest

CLOCKS = """(m, week, now) => {
    const {main, others} = m.clockFaces(week, now);
    return [main, ...others].map((face) => face && `${face.whose}: ${face.label} ${face.seconds / 60}`);
}"""
NOTES = "(m, week, now) => week.rounds.flatMap((r) => r.games).map((g) => m.gameState(week, g, now).note)"


@pytest.fixture
def shown(javascript, clock):
    """Runs a page's function on the given answers and the time."""
    return lambda module, function, *answers: javascript.run(
        module, function, *answers, clock().timestamp() * 1000
    )


@pytest.fixture
def clocks(shown):
    """The large clock and then the others, in minutes."""
    return lambda night: shown("league/clock-face.js", CLOCKS, night.read())


@pytest.fixture
def where(shown):
    def where_next(league, week, name):
        known = league.api.get(league.path)
        team = next(team for team in known["teams"] if team["name"] == name)
        answers = (known, league.night(week).read(), team)
        found = shown("public/where-next.js", "(m, ...given) => m.whereNext(...given)", *answers)
        return ", ".join(
            filter(None, [found["title"], found["words"], *map(league.name, found.get("rivals", []))])
        )

    return where_next


def player_id(league, team, place):
    teams = league.api.get(league.path)["teams"]
    return next(each for each in teams if each["name"] == team)["players"][place]["id"]


def withdraw(league, team, week):
    league.api.put(f"{league.path}/teams/{league.ids[team]}/withdrawal", {"week": week})


def test_every_clock_that_decides_a_game_stays_on_show(night, clock, clocks, shown):
    night.draw(1, "AB", "CD")
    night.clock(1, "start")
    night.beats(1, "A", "B")
    slow = night.card(1, "C", "D").taps("a1")
    slow.send()
    clock.advance(minutes=5)
    night.draw(2, "AC", "BD")
    assert clocks(night) == ["Game 1: Time left 20"]

    night.clock(2, "start")
    night.clock(1, "add", minutes=3, game=night.game(1, "C")["id"])
    assert clocks(night) == ["Game 2: Time left 25", "Game 1: Time left 20", "Game 1, table 2: Time left 23"]
    night.clock(1, "pause")
    assert clocks(night)[1:] == ["Game 1: Paused 20", "Game 1, table 2: Paused 23"]
    night.clock(1, "resume")
    assert shown("league/game-state.js", NOTES, night.read())[1] == "23:00 left at this table"

    clock.advance(minutes=21)
    assert clocks(night) == ["Game 2: Time left 4", "Game 1: Time 0", "Game 1, table 2: Time left 2"]
    assert shown("league/game-state.js", NOTES, night.read())[1] == "2:00 left · Last heard 26 min ago"
    slow.types(10, 3).send()
    assert clocks(night) == ["Game 2: Time left 4"]


def test_the_break_runs_on_after_the_next_draw(night, clock, clocks):
    night.clock(1, "start")
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    clock.advance(minutes=26)
    night.draw(2)
    assert clocks(night) == ["Game 1: Break 4"]
    clock.advance(minutes=4)
    assert clocks(night) == [None]


def test_a_tables_own_clock_is_shown_by_its_score_until_the_room_moves_on(night, clock, clocks, shown):
    night.card(1, "A", "B").taps("a1").send(started_at=clock().isoformat())
    assert clocks(night) == [None]
    assert shown("league/game-state.js", NOTES, night.read()) == ["25:00 left at this table"]
    night.draw(2)
    assert clocks(night) == [None, "Game 1, table 1: Time left 25"]


def test_a_team_stays_at_its_game_though_the_next_is_drawn(league, night, where):
    night.draw(1, "AB", "CD")
    night.beats(1, "A", "B")
    night.card(1, "C", "D").taps("a1").send()
    assert where(league, 1, "A") == "Next table, Waiting for the next draw"
    night.draw(2, "AC", "BD")
    assert where(league, 1, "A") == "Game 2 of 4, Table 1, C"
    assert where(league, 1, "C") == "Game 1 of 4, Table 2, D"


def test_a_team_has_left_only_once_its_last_week_is_over(new_league, clock, where):
    league = new_league("ABCDE")
    withdraw(league, "A", 2)
    withdraw(league, "E", 1)
    assert where(league, 1, "A") == "Tonight, No table yet"
    assert where(league, 1, "E") == "Withdrawn, Left the league in week 1"
    league.night().beats(1, "A", "B")
    league.night().close(accept_absences=True)
    assert where(league, 1, "A") == "Season over, No more games to play"
    assert where(league, 1, "B").startswith("Next night")
    clock.advance(days=7)
    assert where(league, 2, "A") == "Withdrawn, Left the league in week 2"


def test_a_resting_team_is_not_sent_to_a_table_in_use(new_league, clock, where):
    league = new_league("ABCDE", regular_weeks=1, games_per_night=1)
    league.night().draw(1, "AE", "BD", bye="C")
    league.night().beats(1, "A", "E", 10, 1)
    league.night().beats(1, "B", "D", 10, 2)
    league.night().close()
    clock.advance(days=7)
    league.api.post(f"{league.path}/playoffs")
    assert where(league, 2, "D") == "Quarterfinals, Table 1, E"
    assert where(league, 2, "B") == "Semifinals, Table 2, C"
    assert where(league, 2, "A") == "Semifinals, Waiting for an opponent"

    league.night(2).beats(1, "D", "E")
    assert where(league, 2, "A") == "Semifinals, Table 1, D"
    assert where(league, 2, "E") == "Season over, No more games to play"


def test_the_pages_and_the_server_agree_on_who_is_in_each_week(new_league, javascript):
    league = new_league("ABC", games_per_night=1, playoffs=False)
    seat = player_id(league, "A", 1)
    league.api.post(f"{league.path}/players/{seat}/replacement", {"week": 2, "name": "Sue"})
    league.api.post(f"{league.path}/players/{seat}/replacement", {"week": 4, "name": "Ida"})
    league.api.put(f"{league.night(3).path}/substitutes/{seat}", {"name": "Sam"})
    withdraw(league, "C", 3)
    weeks = range(1, 6)
    for week in weeks:
        league.night(week).beats(1, "A", "B")
        league.night(week).close(accept_absences=True)

    def each_week(function):
        script = f"(m, league, weeks) => weeks.map((week) => {function})"
        return javascript.run("league/teams.js", script, league.api.get(league.path), list(weeks))

    lineups = each_week("m.lineup(league.teams[0], week)")
    assert lineups == [won["players"] for won in league.standings()["weekly_winners"]]
    assert [second for _, second in lineups] == ["A Two", "Sue", "Sam", "Ida", "Ida"]
    assert each_week("m.regulars(league.teams[0], week)[1]")[2] == "Sue"
    members = each_week("m.teamsIn(league, week).map(({id}) => id)")
    assert members == [league.night(week).read()["members"] for week in weeks]
    assert [len(teams) for teams in members] == [3, 3, 2, 2, 2]


def test_a_night_is_tonight_on_its_date_or_while_the_organizer_runs_it(league, night, clock, shown):
    def tonights():
        script = "(m, league, now) => [1, 2].filter((week) => m.isTonight(league, week, now))"
        return shown("league/tonight.js", script, league.api.get(league.path))

    assert tonights() == [1]
    clock.advance(days=2)
    night.card(1, "A", "B").send()
    assert tonights() == []
    night.check_in("ABCD")
    assert tonights() == [1]
    clock.advance(days=5)
    assert tonights() == [2]


def test_a_week_remembered_by_the_first_release_still_shows_its_clock(night, javascript, shown):
    night.draw(1)
    night.clock(1, "start")
    week = night.read()
    for added in ("clocks", "current_round", "members"):
        del week[added]
    for round_ in week["rounds"]:
        del round_["name"], round_["drawn"]
    completed = javascript.call("client/released.js", "completeWeek", week)
    assert shown("league/clock-face.js", CLOCKS, completed) == ["Game 1: Time left 25"]
