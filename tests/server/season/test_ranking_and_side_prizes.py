"""Ranking by points, best weeks, side prizes, and which tie-breaks matter."""

import pytest

SIDE_PRIZES = [{"for": "place", "place": 2, "prize": "Nachos"}, {"for": "last", "prize": "A spoon"}]


def play(night, *games):
    """Each is "A 10 B 4"."""
    for round_, game in enumerate(games):
        winner, points, loser, against = game.split()
        night.beats(round_ // 2 + 1, winner, loser, int(points), int(against))
    return night


def order(rows):
    return "".join(row["name"] for row in rows)


def test_the_season_follows_the_current_rules_and_a_closed_week_keeps_its_winner(league, night, owner):
    play(night, "A 10 B 9", "C 10 D 0", "A 10 D 0", "B 13 C 1").close()
    owner.ok("PATCH", league.path, {"rules": {"rank_by": "points"}})
    assert (order(night.read()["standings"]), order(league.standings()["standings"])) == ("ABCD", "BACD")
    assert league.standings()["winner"] == {
        "team": league.ids["B"],
        "decided_by": "points",
        "reason": "Most points: 22, to 20 for A.",
    }


def test_the_season_adds_up_the_best_nights_and_marks_the_rest(new_league):
    league = new_league(best_weeks=1)
    play(league.night(1), "A 10 B 2", "C 10 D 6").close()
    league.night(2).beats(1, "B", "A", 11, 3)
    rows = {row["name"]: row for row in league.standings()["standings"]}
    assert [(rows[team]["wins"], rows[team]["points_for"]) for team in "ABC"] == [(1, 10), (1, 11), (1, 10)]
    assert [[week["dropped"] for week in rows[team]["weeks"]] for team in "ABC"] == [
        [False, True],
        [True, False],
        [False],
    ]


def test_a_bye_scores_the_average_as_it_stands(new_league):
    night = new_league("ABC", bye_scores_average=True, bye_points_for=5).night()

    def points():
        return next(row["points_for"] for row in night.read()["standings"] if row["name"] == "C")

    night.draw(1, "AB", bye="C")
    assert points() == 5
    night.beats(2, "A", "C", 10, 7)
    assert points() == 14


@pytest.fixture
def prized(new_league):
    return play(new_league(side_prizes=SIDE_PRIZES, player_prize="").night(), "A 11 B 2", "C 10 D 2")


def test_side_prizes_are_won_at_closing(prized):
    assert prized.read()["side_prizes"] == []
    second, last = SIDE_PRIZES
    ids = prized.ids
    won = [{**second, "teams": [ids["C"]]}, {**last, "teams": [ids["B"]]}]
    assert (
        prized.close()["side_prizes"] == prized.league.standings()["weekly_winners"][0]["side_prizes"] == won
    )


def test_the_ledger_has_them_and_a_correction_says_what_it_does_to_them(prized, owner):
    league = prized.league
    prized.close()
    side = [prize for prize in owner.get(f"{league.path}/prizes")["prizes"] if prize["kind"] == "side"]
    assert [(prize["won_for"], prize["recipient"], prize["text"]) for prize in side] == [
        ("2nd place", "C", "Nachos"),
        ("last place", "B", "A spoon"),
    ]
    for prize in side:
        owner.put(f"{league.path}/prizes/{prize['key']}/handover", {})
    ruling = f"/api/v1/games/{prized.game(1, 'C')['id']}/ruling"
    assert owner.put(f"{ruling}?preview=true", {"score": {"a": 10, "b": 1}})["changes"] == [
        "The prize for last place in week 1 would go to D, instead of B.",
        "The prize for week 1 has already been handed out, to B (A spoon).",
    ]
    owner.put(ruling, {"score": {"a": 10, "b": 1}})
    ledger = owner.get(f"{league.path}/prizes")["prizes"]
    assert [prize["recipient"] for prize in ledger if not prize["stands"]] == ["B"]


def test_a_single_night_has_no_league_prize(new_league, owner):
    league = new_league(regular_weeks=1, playoffs=False, player_prize="")
    play(league.night(), "A 11 B 2", "C 10 D 2").close()
    assert [prize["kind"] for prize in owner.get(f"{league.path}/prizes")["prizes"]] == ["team"]


def matters(rows):
    return order(row for row in rows if row["tie_break_matters"])


def test_a_tie_break_matters_only_where_a_prize_or_a_seed_hangs_on_it(new_league, owner):
    league = new_league(regular_weeks=1)
    night = play(league.night(), "A 11 B 3", "C 10 D 2")
    assert order(row for row in night.read()["standings"] if row["tie_break"]) == "AB"
    assert matters(night.read()["standings"]) == matters(league.standings()["standings"]) == "A"
    night.close()
    assert (matters(night.read()["standings"]), matters(league.standings()["standings"])) == ("A", "AB")
    owner.ok("PATCH", league.path, {"rules": {"side_prizes": SIDE_PRIZES}, "apply_to_weeks": [1]})
    assert matters(night.read()["standings"]) == "AB"
