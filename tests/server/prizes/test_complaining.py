import pytest

from upcard.basics import limits


@pytest.fixture
def complain(league):
    """By B's table, about A."""
    table = league.api.holding(league.issue_pass("B")["token"])

    def send(key, **changes):
        body = {"id": key, "about": league.ids["A"], "week": 1, "text": "Tapping hearts"} | changes
        return table.call("POST", f"{league.path}/complaints", body)

    return send


def conduct(league):
    (team,) = league.api.get(f"{league.path}/conduct")["teams"]
    return team


def test_only_the_organizer_can_read_a_complaint(league, night, stranger, complain):
    assert complain("one").status == 201

    (complaint,) = conduct(league)["complaints"]
    assert (complaint["text"], complaint["raised_by"], complaint["outcome"]) == (
        "Tapping hearts",
        "B",
        "open",
    )
    public = str([stranger.get(path) for path in (league.path, night.path, f"{league.path}/standings")])
    assert "Tapping" not in public
    assert "omplain" not in public


def test_a_retry_is_not_a_second_complaint(league, complain):
    complain("one")
    complain("one", text="Tapping diamonds")

    assert [each["text"] for each in conduct(league)["complaints"]] == ["Tapping diamonds"]
    assert conduct(league)["prompt"] is None


def test_the_second_prompts_a_warning_and_a_later_one_prompts_again(league, complain):
    complain("one")
    complain("two", week=2)
    assert conduct(league)["prompt"] == "There have been 2 complaints about A. Give them a warning."

    league.api.post(f"{league.path}/warnings", {"team": league.ids["A"]})
    assert conduct(league)["prompt"] is None

    complain("three")
    assert conduct(league)["prompt"] == "There is a new complaint about A, who have been warned before."


def test_a_dismissed_complaint_does_not_count(league, complain):
    complain("one")
    league.api.post(f"{league.path}/complaints/{conduct(league)['complaints'][0]['id']}/dismiss")
    complain("two")

    assert conduct(league)["prompt"] is None


def test_one_league_cannot_dismiss_anothers(league, new_league, complain):
    complain("one")
    theirs = conduct(league)["complaints"][0]["id"]

    league.api.refused(404, "POST", f"{new_league('').path}/complaints/{theirs}/dismiss")


def test_what_makes_no_sense_is_refused(league, complain, monkeypatch):
    faults = [{"about": league.ids["B"]}, {"about": 999_999}, {"week": 7}, {"text": " "}, {"id": "one\n"}]
    assert [complain("one", **fault).status for fault in faults] == [422] * 5

    monkeypatch.setattr(limits, "COMPLAINTS", 1)
    assert [complain(key).status for key in ("one", "two", "one")] == [201, 422, 201]
