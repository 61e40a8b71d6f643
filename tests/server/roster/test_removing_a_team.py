import pytest

from tests.support.seasons import csv_rows


def test_a_team_that_is_only_drawn_goes_without_a_trace(roster, league, night, stranger):
    token = league.issue_pass("B")["token"]
    night.check_in("ABCD")
    night.draw(1, ("A", "B"), ("C", "D"))
    roster.api.delete(roster.team_path("B"))

    first = night.round(1)
    assert (list(roster.teams()), roster.singles()) == (["A", "C", "D"], [])
    assert [league.name(team) for team in first["present"]] == ["A", "C", "D"]
    assert (len(first["games"]), first["unaccounted"]) == (1, [league.ids["A"]])
    stranger.holding(token).refused(401, "GET", "/api/v1/pass")


def test_its_players_can_go_back_to_the_pool(roster):
    roster.api.delete(f"{roster.team_path('B')}?keep_players=true")
    assert roster.singles() == ["B One", "B Two"]


@pytest.mark.usefixtures("first_week_played")
def test_a_team_with_results_goes_only_after_a_warning_and_its_opponents_keep_theirs(roster, league):
    error = roster.api.refused(409, "DELETE", roster.team_path("D"))
    assert (error["code"], error["message"][:15]) == ("has_results", "D has 2 games. ")
    assert "cannot be undone" in error["message"]
    before = [
        (row["name"], row["wins"], row["losses"], row["points_for"])
        for row in league.standings()["standings"]
    ]

    roster.api.delete(f"{roster.team_path('D')}?force=true")
    after = [
        (row["name"], row["wins"], row["losses"], row["points_for"])
        for row in league.standings()["standings"]
    ]
    assert after == before[:3] == [("A", 2, 0, 20), ("B", 1, 1, 15), ("C", 1, 1, 15)]
    assert ["C", "(removed)", "10", "7"] in [
        [row[each] for each in ("team_a", "team_b", "score_a", "score_b")]
        for row in csv_rows(league, "games")
    ]


@pytest.mark.usefixtures("first_week_played")
def test_a_prize_that_it_was_handed_stays_on_the_ledger(roster):
    prizes = f"{roster.path}/prizes"
    roster.api.put(f"{prizes}/{roster.api.get(prizes)['prizes'][0]['key']}/handover", {})

    changes = roster.api.delete(f"{roster.team_path('A')}?preview=true")["changes"]
    assert "The prizes that it has been handed stay on the ledger." in changes
    assert "The winner of week 1 would be B, instead of A." in changes
    roster.api.delete(f"{roster.team_path('A')}?force=true")

    handed = [
        (each["recipient"], each["stands"]) for each in roster.api.get(prizes)["prizes"] if each["handed_at"]
    ]
    assert handed == [("A", False)]


def test_in_an_open_night_its_beaten_opponent_is_accounted_for(roster, night):
    night.draw(1, "AB", "CD")
    night.beats(1, "A", "B")
    night.beats(1, "C", "D", against=7)
    roster.api.delete(f"{roster.team_path('A')}?force=true")
    assert night.close()["needs_attention"] == []
    assert roster.records()["B"] == (0, 1)


def test_one_hand_or_a_bye_is_a_result(roster, night):
    night.check_in("ABC")
    night.draw(1, ("A", "B"), bye="C")
    night.card(1, "A", "B").taps("a1").send()
    assert "has 1 game." in roster.api.refused(409, "DELETE", roster.team_path("B"))["message"]
    assert "has 1 bye." in roster.api.refused(409, "DELETE", roster.team_path("C"))["message"]

    for team in "BC":
        roster.api.delete(f"{roster.team_path(team)}?force=true")
    assert (night.round(1)["games"], night.round(1)["bye"], night.notices()) == ([], None, [])


def test_its_card_draws_go_with_it(roster, night):
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    night.api.post(f"{night.path}/card-draws")
    roster.api.delete(f"{roster.team_path('A')}?force=true")
    assert night.read()["card_draws"] == []


@pytest.mark.usefixtures("first_week_played")
def test_a_seeded_team_cannot_be_removed(roster):
    roster.api.post(f"{roster.path}/playoffs")
    assert roster.api.refused(409, "DELETE", f"{roster.team_path('A')}?force=true")["code"] == "seeded"
