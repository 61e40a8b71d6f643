from urllib.parse import unquote

import pytest

from upcard.api.views.passes import qr_svg
from upcard.basics import limits

REDEEM = "/api/v1/passes/redeem"


@pytest.mark.parametrize("typed", [str, str.lower, lambda code: code.replace("-", ""), " ".join])
def test_a_code_can_be_typed_carelessly(stranger, league, typed):
    issued = league.issue_pass("B")
    token = stranger.post(REDEEM, {"code": typed(issued["code"])})["token"]
    assert stranger.holding(token).get("/api/v1/pass") == {"league": league.slug, "team": league.ids["B"]}


def test_a_pass_is_in_the_part_of_its_url_that_is_never_sent(league):
    issued = league.issue_pass("A")
    assert issued["url"] == f"http://localhost/table#pass={issued['token']}"
    assert unquote(issued["qr"]) == f"data:image/svg+xml,{qr_svg(issued['url'])}"


def test_the_sheet_keeps_what_is_printed_and_adds_what_is_missing(league):
    printed = league.issue_pass("B")
    sheet = league.api.post(f"{league.path}/passes/sheet")["passes"]
    assert [league.name(each["team"]) for each in sheet] == ["A", "B", "C", "D", None]
    assert sheet[1] == printed
    assert league.api.post(f"{league.path}/passes/sheet")["passes"] == sheet


def test_a_revoked_pass_stops_working_and_its_hands_stay(stranger, league, night):
    issued = league.issue_pass("A")
    card = night.card(1, "A", "B", stranger.holding(issued["token"]))
    card.taps("a2").send()
    league.api.delete(f"{league.path}/passes/{issued['id']}")
    card.api.refused(401, "PUT", card.path, card.taps("a1").next_version())
    stranger.refused(404, "POST", REDEEM, {"code": issued["code"]})
    assert night.game(1, "A")["score"] == {"a": 2, "b": 0}


def test_a_reissued_pass_is_for_the_same_team_and_carries_on_the_same_card(stranger, league, night):
    old = league.issue_pass("A")
    card = night.card(1, "A", "B", stranger.holding(old["token"]))
    card.taps("a2").send()
    new = league.api.post(f"{league.path}/passes/{old['id']}/reissue")
    assert league.api.get(f"{league.path}/passes") == {"passes": [new]}
    assert new["team"] == league.ids["A"]
    card.api = stranger.holding(new["token"])
    assert card.taps("a1").send()["game"]["score"] == {"a": 3, "b": 0}


def test_a_pass_cannot_be_revoked_through_another_league(league, new_league):
    other = new_league(name="Other")
    other.api.refused(404, "DELETE", f"{other.path}/passes/{league.issue_pass()['id']}")


def test_a_league_holds_only_so_many_passes(league, monkeypatch):
    monkeypatch.setattr(limits, "PASSES", 2)
    league.issue_pass()
    league.issue_pass()
    assert "at most 2 passes" in league.api.refused(409, "POST", f"{league.path}/passes")["message"]


def test_every_pass_can_be_replaced_at_once(league, stranger):
    old = league.issue_pass("A")
    new = league.api.post(f"{league.path}/passes/reissue")["passes"]

    stranger.holding(old["token"]).refused(401, "GET", "/api/v1/pass")
    assert [stranger.holding(each["token"]).get("/api/v1/pass")["team"] for each in new] == [
        *league.ids.values(),
        None,
    ]
