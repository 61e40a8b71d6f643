from copy import deepcopy

import pytest

from upcard.basics import limits


def test_the_server_works_out_the_score(night, league):
    answer = night.card(1, "A", "B").taps("a4 b1 a4 a2 b4").send(score={"a": 0, "b": 99})
    game = answer["game"]
    assert (answer["stored"], answer["problem"], answer["now"]) == (1, None, "2027-01-12T00:00:00Z")
    assert (game["score"], game["status"], game["ended_by"]) == ({"a": 10, "b": 1}, "final", "target")
    assert game["winner"] == league.ids["A"]
    assert [line["counted"] for line in game["lines"]] == [True, True, True, True, False]


def test_a_card_finds_its_game_with_the_teams_either_way_round(night):
    drawn = night.draw(1, "AB", "CD")["games"][0]
    game = night.card(1, "B", "A").taps("a2").types(3, 1).undo().send()["game"]
    assert (game["id"], game["score"]) == (drawn["id"], {"a": 0, "b": 2})
    assert (game["lines"][0]["maker"], game["struck"][0]["b"]) == ("b", 3)


def test_a_rematch_is_a_game_of_its_own(night):
    assert night.beats(1, "A", "B")["id"] != night.beats(2, "A", "B")["id"]


def test_an_older_or_repeated_version_changes_nothing(night, owner):
    card = night.card(1, "A", "B")
    first = deepcopy(card.taps("a1").next_version())
    card.taps("a2").send()
    tag = owner.call("GET", night.path).headers["ETag"]
    for body in (first, card.body, first):
        answer = owner.put(card.path, body)
        assert (answer["stored"], answer["game"]["score"]["a"]) == (2, 3)
    assert owner.call("GET", night.path, headers={"If-None-Match": tag}).status == 304
    history = owner.get(f"/api/v1/games/{answer['game']['id']}/history")["cards"]
    assert [(sent["version"], sent["score"]["a"]) for sent in history] == [(1, 1), (2, 3)]


def test_a_games_history_says_whose_phone_sent_each_version(night, league, owner):
    for team in ("B", None):
        card = night.card(1, "A", "B", owner.holding(league.issue_pass(team)["token"]))
        game = card.taps("a1").send()["game"]
    history = owner.get(f"/api/v1/games/{game['id']}/history")["cards"]
    assert {sent["device"] for sent in history} == {"B’s phone", "A table"}


def test_the_same_version_with_other_contents_is_never_acknowledged(night, owner):
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    card.send()
    for version in (1, 2):
        error = owner.refused(409, "PUT", card.path, {**card.body, "version": version, "lines": []})
        assert (error["code"], error["fields"]) == ("version_conflict", {"stored": 2})


def test_the_same_version_spelled_another_way_is_the_same(night, owner):
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    card.body["lines"][0].update(at="2027-01-11T19:00:00-05:00", alone=False, counted=True)
    assert owner.put(card.path, {**card.body, "done": False})["stored"] == 1


@pytest.mark.parametrize("at", ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"])
def test_a_card_is_never_refused_for_its_times(night, at):
    card = night.card(1, "A", "B").add(kind="hand", maker="a", result="made", at=at)
    assert card.send(started_at=at)["game"]["score"] == {"a": 1, "b": 0}


def test_a_wrong_pick_takes_its_game_along(night, league, owner):
    card = night.card(1, "A", "B").taps("a2")
    wrong = card.send()["game"]
    card.round_path = f"{league.night(2).path}/rounds/3"
    moved = card.send(teams={"a": league.ids["C"], "b": league.ids["A"]})["game"]
    assert (moved["week"], moved["round"], moved["score"]) == (2, 3, {"a": 2, "b": 0})
    assert (night.round(1)["games"], night.round(1)["present"]) == ([], None)
    owner.refused(404, "GET", f"/api/v1/games/{wrong['id']}")


def test_a_game_stays_while_another_card_or_the_draw_holds_it(night, league):
    night.draw(1, "AB")
    night.card(2, "A", "B").send()
    for round_ in (1, 2):
        card = night.card(round_, "A", "B")
        card.send()
        card.send(teams={"a": league.ids["C"], "b": league.ids["D"]})
        assert len(night.round(round_)["games"]) == 2


def test_a_team_cannot_take_over_a_rivals_card(night, league, stranger):
    card = night.card(1, "A", "B").taps("a1")
    card.send()
    rival = stranger.holding(league.issue_pass("C")["token"])
    stolen = card.next_version(teams={"a": league.ids["C"], "b": league.ids["D"]})
    assert rival.refused(403, "PUT", card.path, stolen)["code"] == "wrong_team"
    assert night.game(1, "A")["score"] == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 0}, "version"),
        ({"teams": {"a": 7, "b": 7}}, "cannot play itself"),
        ({"teams": {"a": 7}}, "teams.b"),
        ({"teams": {"a": 999_999, "b": None}}, "no team"),
        ({"lines": [{"kind": "hand", "at": "2027-01-11T19:00:00Z", "maker": "a"}]}, "lines.0.result"),
        ({"lines": [{"kind": "misdeal", "at": "2027-01-11T19:00:00"}]}, "lines.0.at"),
        ({"lines": [{"kind": "score", "at": "2027-01-11T19:00:00Z", "a": 100, "b": 0}]}, "lines.0.a"),
        ({"lines": [{}] * (limits.SCORECARD_LINES + 1)}, "at most 300 lines"),
    ],
)
def test_a_bad_card_is_told_what_is_wrong(night, owner, change, cause):
    card = night.card(1, "A", "B")
    assert cause in owner.refused(422, "PUT", card.path, card.next_version() | change)["message"]


@pytest.mark.parametrize("points", [True, 1.0])
def test_a_bad_line_is_refused_though_python_thinks_it_equal_to_one_read_before(night, owner, points):
    card = night.card(1, "A", "B").types(1, 0)
    card.send()
    card.body["lines"][0]["a"] = points
    assert "lines.0.a" in owner.refused(422, "PUT", card.path, card.next_version())["message"]


@pytest.mark.parametrize(("week", "round_"), [(7, 1), (1, 5), (1, 0)])
def test_a_card_for_a_week_or_round_that_does_not_exist(league, owner, week, round_):
    card = league.night(week).card(round_, "A", "B")
    assert "has no" in owner.refused(404, "PUT", card.path, card.next_version())["message"]
