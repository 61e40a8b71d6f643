def figures(league, stranger):
    answer = stranger.get(f"{league.path}/statistics")
    return answer, {league.name(row.pop("team")): row for row in answer["teams"]}


def test_hands_go_to_their_team_whichever_way_round_the_card_lists_it(league, night, stranger):
    night.draw(1, "AB", "CD")
    night.card(1, "B", "A").taps("b4 b1 a4 a2").add(kind="hand", maker="b", result="euchred").taps(
        "a2"
    ).send()
    night.beats(1, "C", "D")

    answer, teams = figures(league, stranger)

    assert teams == {
        "A": {
            "games": 1,
            "calls": 3,
            "calls_made": 2,
            "euchres": 0,
            "marches": 0,
            "loners": 1,
            "comeback": 0,
        },
        "B": {
            "games": 1,
            "calls": 3,
            "calls_made": 3,
            "euchres": 1,
            "marches": 2,
            "loners": 1,
            "comeback": 5,
        },
    }
    assert (answer["games_counted"], answer["games_left_out"]) == (1, 1)
    assert {
        "key": "comeback",
        "title": "Never say die",
        "teams": [league.ids["B"]],
        "feat": "Won from 5 behind",
    } in answer["awards"]


def test_a_game_counts_only_while_its_hands_give_its_final_score(league, night, stranger):
    card = night.card(1, "A", "B")
    card.taps("a4 a4").send()
    assert figures(league, stranger)[1] == {}
    game = card.taps("a2").send()["game"]
    assert set(figures(league, stranger)[1]) == {"A", "B"}
    league.rule(game, 3, 10)
    assert figures(league, stranger)[1] == {}


def test_the_playoff_night_changes_no_statistic(new_league, stranger):
    league = new_league("AB", regular_weeks=1, games_per_night=1)
    league.night(1).card(1, "A", "B").taps("a4 a4 a4").send()
    league.night(1).close()
    before = figures(league, stranger)
    league.api.post(f"{league.path}/playoffs")

    assert league.night(2).card(1, "A", "B").taps("b4 b4 b4").send()["game"]["status"] == "final"
    assert figures(league, stranger) == before


def test_a_team_sees_its_games_from_its_own_side(league, night, stranger):
    night.card(1, "A", "B").taps("b1 a4 a4 a2 b2").send()
    night.beats(2, "B", "C", 10, 7)

    first, second = stranger.get(f"{league.path}/teams/{league.ids['B']}/games")["games"]

    assert (first["opponent"], first["won"], first["score"], first["typed"]) == (
        league.ids["A"],
        False,
        [1, 10],
        False,
    )
    assert first["hands"] == [[1, 0], [1, 4], [1, 8], [1, 10]]
    assert (second["won"], second["score"], second["hands"], second["typed"]) == (True, [10, 7], [], True)


def test_a_team_of_another_league_is_not_found(league, new_league, stranger):
    other = new_league("Z")
    stranger.refused(404, "GET", f"{league.path}/teams/{other.ids['Z']}/games")
