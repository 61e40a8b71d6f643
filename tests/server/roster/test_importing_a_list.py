import json

import pytest
from urllib3 import encode_multipart_formdata

from tests.support.signups import MESSY_FORM, ROWS, TEAMS, joined, workbook
from upcard.basics import limits


def corrected(roster, text, corrections):
    said = corrections if isinstance(corrections, str) else json.dumps(corrections)
    body, kind = encode_multipart_formdata({"file": ("list", text), "corrections": said})
    return roster.api.call("POST", f"{roster.path}/signups", body, {"Content-Type": kind})


def test_a_preview_saves_nothing_and_the_import_does_what_it_showed(empty):
    preview = empty.imports(MESSY_FORM, "?preview=true")
    assert preview["teams"][0] == {"name": "Jack Attack", "players": ["Nia Okafor", "Tom Brandt"]}
    assert preview["singles"] == ["Ida Wolfe", "Ben Sato", "Cy Young"]
    assert [each["row"] for each in preview["skipped"]] == [8, 10]
    assert empty.read() == {"teams": [], "singles": []}

    assert empty.imports(MESSY_FORM) == preview
    assert empty.teams() == {team["name"]: team["players"] for team in preview["teams"]}
    assert empty.singles() == preview["singles"]


@pytest.mark.parametrize(
    "kind", ["text/csv", "application/json", "application/x-www-form-urlencoded", "multipart/form-data"]
)
def test_any_content_type(empty, kind):
    assert (
        empty.api.call("POST", f"{empty.path}/signups", workbook(ROWS), {"Content-Type": kind}).status == 200
    )
    assert empty.teams() == dict(TEAMS)


def test_the_same_list_again_adds_nothing_and_a_longer_one_only_what_is_new(empty):
    empty.imports(MESSY_FORM)
    before = empty.read()
    again = empty.imports(MESSY_FORM)
    assert (again["teams"], again["singles"], empty.read()) == ([], [], before)

    longer = empty.imports(MESSY_FORM + ",Aces,Al Roy,,Bea Fox,\n")
    assert (longer["teams"], longer["singles"]) == ([{"name": "Aces", "players": ["Al Roy", "Bea Fox"]}], [])


def test_a_single_who_finds_a_partner_leaves_the_pool_with_their_contact(empty):
    empty.imports(MESSY_FORM)
    empty.imports(MESSY_FORM + ",Aces,Al Roy,,ida wolfe,\n")
    assert empty.teams()["Aces"] == ["Al Roy", "Ida Wolfe"]
    assert empty.singles() == ["Ben Sato", "Cy Young"]
    assert empty.player("Ida Wolfe")["contact"] == "ida@example.org"


def test_the_list_again_undoes_nothing_that_the_organizer_has_done_since(empty):
    empty.imports(MESSY_FORM)
    api = empty.api
    api.ok("PATCH", empty.team_path("Jack Attack"), {"name": "Jacks"})
    api.post(f"{empty.player_path('Tom Brandt')}/replacement", {"name": "Una Voss"})
    api.ok("PATCH", empty.player_path("Nia Okafor"), {"name": "Neah Okafor"})
    api.ok("PATCH", empty.player_path("Cy Young"), {"name": "Cyrus Young"})
    api.post(f"{empty.path}/singles/pairs")
    api.put(f"{empty.team_path('3-1')}/withdrawal", {})
    before = empty.read()

    empty.imports(MESSY_FORM)
    assert empty.read() == before


def test_contact_details_are_the_organizer_s_alone(empty, stranger):
    empty.imports(MESSY_FORM)
    assert empty.player("Tom Brandt")["contact"] == "tom@example.org"
    for path in ("", "/teams", "/standings", "/weeks/1", "/weekly-winners.csv"):
        answer = stranger.call("GET", empty.path + path)
        assert (answer.status, b"example.org" in answer.content) == (200, False)
    stranger.refused(401, "GET", f"{empty.path}/roster")


def test_the_organizer_corrects_the_accents(empty):
    assert corrected(empty, joined(ROWS).encode("cp850"), {"encoding": "dos"}).status == 200
    assert empty.teams() == dict(TEAMS)


def test_unclear_columns_are_offered_to_be_named(empty):
    table = "Al Roy,Bea Fox,Aces,Sue Gold\nCy Young,Di Prince,Kings,Sue Gold"
    error = empty.api.refused(422, "POST", f"{empty.path}/signups", table.encode())
    assert [column["letter"] for column in error["fields"]["columns"]] == ["A", "B", "C", "D"]

    columns = {0: "player", 1: "player", 2: "team"}
    corrected(empty, table, {"columns": columns, "rows": {2: {"players": ["Cy Young"]}}})
    assert (empty.teams(), empty.singles()) == ({"Aces": ["Al Roy", "Bea Fox"]}, ["Cy Young"])


@pytest.mark.parametrize(
    "corrections",
    ["{", "[]", {"columns": {0: "hat"}}, {"rows": {"x": {}}}, {"rows": {1: {"players": ["\ud800"]}}}],
)
def test_bad_corrections_are_refused(empty, corrections):
    assert corrected(empty, "Al & Bea", corrections).status == 422


@pytest.mark.parametrize(
    ("status", "data"),
    [(422, b""), (422, b"%PDF-1.7"), (413, b"a" * (limits.SIGNUP_BYTES + 1)), (413, b"Al,Bea\n" * 3000)],
    ids=["empty", "pdf", "bytes", "rows"],
)
def test_a_file_that_cannot_be_used_is_refused(empty, status, data):
    empty.api.refused(status, "POST", f"{empty.path}/signups", data)


def test_nul_bytes_and_lone_surrogates_never_reach_the_database(empty):
    rows = b"Ac\x00es,Al,Bea\nKings,Cy \xed\xa0\x80,Di"
    empty.api.post(f"{empty.path}/signups", joined(ROWS).encode() + rows)
    assert empty.teams()["Aces"] == ["Al", "Bea"]


def test_a_list_past_the_limit_of_teams_adds_none(empty, monkeypatch):
    monkeypatch.setattr(limits, "TEAMS", 2)
    assert empty.api.refused(422, "POST", f"{empty.path}/signups", workbook(ROWS))["code"] == "too_many_teams"
    assert empty.teams() == {}


def test_a_spelling_corrected_in_the_preview_keeps_its_email_and_is_remembered(empty):
    listed = "Name,Email\nJhon Roy,j@example.org\nBea Fox,\n"
    corrected(empty, listed, {"rows": {2: {"players": ["John Roy"]}}})
    assert empty.player("John Roy")["contact"] == "j@example.org"

    longer = empty.imports(listed + "Cy Young,\n")
    assert (longer["singles"], longer["doubts"]) == (["Cy Young"], [])


def test_one_of_several_singles_on_a_line_is_corrected_and_the_others_stay(empty):
    corrected(empty, "Singles: Dee, Gsu, Hal", {"rows": {1: {"players": ["Gus"], "singles": ["Dee", "Hal"]}}})
    assert sorted(empty.singles()) == ["Dee", "Gus", "Hal"]


def test_two_corrected_rows_may_name_one_waiting_single(empty):
    empty.add_singles("Al Roy")
    rows = {1: {"players": ["Al Roy", "Bea"]}, 2: {"players": ["Al Roy", "Di"]}}
    assert corrected(empty, "Al & Bea\nCy & Di", {"rows": rows}).status == 200
    assert (list(empty.teams()), empty.singles()) == (["Al Roy & Bea", "Al Roy & Di"], [])


def test_doubtful_rows_are_imported_and_listed(empty):
    empty.imports("Ann Reyes")
    assert empty.imports("Bea Fox\nAnn")["doubts"] == [
        {"row": 2, "why": "Ann Reyes is already waiting for a partner, and may be this Ann."}
    ]
    assert empty.singles() == ["Ann Reyes", "Bea Fox", "Ann"]


def test_whoever_was_removed_or_left_out_comes_back_only_when_asked_for(empty):
    listed = "Aces: Al & Bea\nCy Young\nDi Prince\nEd Fox"
    corrected(empty, listed, {"rows": {3: {"players": []}}})
    empty.api.ok("DELETE", empty.team_path("Aces"))
    empty.api.ok("DELETE", f"{empty.path}/singles/{empty.player('Cy Young')['id']}")

    again = empty.imports(listed)
    assert [row["optional"] for row in again["rows"]] == [True, True, True, False]
    assert (empty.teams(), empty.singles()) == ({}, ["Ed Fox"])

    corrected(empty, listed, {"rows": {2: {"players": ["Cy Young"]}}})
    assert empty.singles() == ["Ed Fox", "Cy Young"]


def test_where_partners_rotate_each_person_is_an_entrant(new_league):
    league = new_league("", partners="rotating")
    for expected in (["Al Roy", "Bea Fox", "Cy Young"], []):
        answer = league.api.post(f"{league.path}/signups", b"Aces: Al Roy & Bea Fox\nCy Young")
        assert (answer["teams"], answer["singles"]) == ([{"name": n, "players": [n]} for n in expected], [])
    assert [team["name"] for team in league.api.get(league.path)["teams"]] == [
        "Al Roy",
        "Bea Fox",
        "Cy Young",
    ]
