import pytest

PRIZES = [{"for": "place", "place": 2, "prize": "A hat"}, {"for": "last", "prize": "A lemon"}]


def change(league, rules, **more):
    return league.api.call("PATCH", league.path, {"rules": rules, **more})


def test_the_rules_of_a_format_are_kept_as_they_were_sent(new_league):
    rules = {"hands_per_game": 8, "ties": "stand", "rank_by": "points", "side_prizes": PRIZES}
    assert new_league("", **rules).night().read()["rules"].items() >= rules.items()


def test_a_rotating_league_has_no_playoffs_or_player_prize(new_league):
    league = new_league("")
    rotating = change(league, {"partners": "rotating"}).json
    assert (rotating["rules"]["playoffs"], rotating["rules"]["player_prize"]) == (False, "")
    assert len(rotating["weeks"]) == 5
    assert change(league, {"playoffs": True}).status == 422


def test_partners_cannot_change_once_anyone_is_in_the_league(league):
    assert change(league, {"partners": "rotating"}).status == 409
    assert change(league, {"partners": "fixed"}).status == 200


@pytest.mark.parametrize(
    "rules",
    [
        {"hands_per_game": 0},
        {"ties": "stand", "seating": "winners_move"},
        {"side_prizes": [{"for": "place", "prize": "A hat"}]},
        {"side_prizes": [{"for": "last", "place": 2, "prize": "A hat"}]},
    ],
)
def test_rules_that_nobody_could_play_by_are_refused(league, rules):
    assert change(league, rules).status == 422


def test_a_change_may_not_leave_a_played_week_with_ties_that_stand_in_a_movement(new_league):
    league = new_league(ties="stand")
    league.night().beats(1, "A", "B")
    change(league, {"ties": "play_on"})
    refusal = change(league, {"seating": "losers_move"}, apply_to_weeks=[1])
    assert (refusal.status, refusal.json["error"]["message"][:12]) == (422, "In week 1: T")
    assert change(league, {"seating": "losers_move"}).status == 200


def test_weeks_times_games_times_teams_has_a_limit(new_league, monkeypatch):
    monkeypatch.setattr("upcard.basics.limits.SEATS_IN_A_SEASON", 80)
    league = new_league("ABCD")
    team = {"players": ["E One", "E Two"]}
    assert league.api.refused(422, "POST", f"{league.path}/teams", team)["code"] == "season_too_large"
    assert change(league, {"regular_weeks": 6}).status == 422
    monkeypatch.setattr("upcard.basics.limits.SEATS_IN_A_SEASON", 10)
    assert change(league, {"regular_weeks": 4}).status == 200  # one that is already past it may shrink
