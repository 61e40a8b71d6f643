import pytest


def door(night, arrived="", left="", **options):
    body = {"arrived": [night.ids[team] for team in arrived], "left": [night.ids[team] for team in left]}
    week = night.api.ok("PATCH", f"{night.path}/attendance", body | options)
    return "".join(map(night.league.name, week["attendance"]))


def test_two_organizers_at_the_door_lose_nothing(night):
    assert [door(night, arrived=team) for team in "ACC"] == ["A", "AC", "AC"]
    assert [door(night, left="A"), door(night, arrived="B")] == ["C", "BC"]


@pytest.mark.parametrize(("left", "here"), [("", "ABCD"), ("B", "ACD")])
def test_with_no_arrivals_named_everyone_else_is_here(night, left, here):
    assert (door(night, left=left), night.read()["checked_in"]) == (here, True)


def test_a_late_arrival_sends_nobody_home_on_a_night_with_no_check_in(night):
    night.draw(1)
    assert door(night, arrived="D") == "ABCD"


@pytest.mark.parametrize("body", [{"arrived": [1], "left": [1]}, {"left": [999_999]}])
def test_an_impossible_change_is_refused(night, owner, body):
    owner.refused(422, "PATCH", f"{night.path}/attendance", body)


def test_a_leaver_is_left_out_of_a_round_that_one_quick_table_has_begun(new_league):
    night = new_league("ABCDEF").night()
    night.draw(1, "AB", "CD", "EF")
    night.card(2, "A", "C").send()
    door(night, left="F")
    present = ["".join(map(night.league.name, each["present"])) for each in night.read()["rounds"][:2]]
    assert present == ["ABCDEF", "ABCDE"]


def test_a_leaver_is_still_asked_about_for_the_round_that_the_room_is_on(night):
    night.beats(1, "A", "B")
    door(night, left="CD")
    assert len(night.round(1)["unaccounted"]) == 2
    door(night, left="CD", from_round=1)
    assert night.round(1)["unaccounted"] == []
