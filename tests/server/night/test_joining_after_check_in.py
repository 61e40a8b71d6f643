import pytest


@pytest.mark.parametrize(("answer", "is_here"), [("Check them in", True), ("Not here", False)])
def test_a_team_added_after_check_in_is_asked_about_once(league, night, answer, is_here):
    night.check_in("ABC")
    late = league.add_team("E")
    night.api.ok("PATCH", f"{night.path}/attendance", {"arrived": [league.ids["D"]]})
    assert night.notices() == ["not_checked_in"]
    night.choose("not_checked_in", answer)
    assert (late in night.read()["attendance"], night.notices()) == (is_here, [])


def test_before_check_in_a_new_team_is_simply_here(league, night):
    assert league.add_team("E") in night.read()["attendance"]
    assert night.notices() == []
