import pytest

LEAGUE = {"name": "Zoë's Monday Euchre!", "first_night": "2027-01-11", "timezone": "America/Detroit"}


def test_a_league_has_its_weeks_from_the_start(owner):
    league = owner.post("/api/v1/leagues", LEAGUE | {"rules": {"regular_weeks": 2}})
    assert (league["slug"], league["rules"]["target"]) == ("zoes-monday-euchre", 10)
    weeks = [(week["date"], week["playoff"]) for week in league["weeks"]]
    assert weeks == [("2027-01-11", False), ("2027-01-18", False), ("2027-01-25", True)]


def test_one_install_holds_many_leagues_whatever_their_names(owner):
    slugs = [
        owner.post("/api/v1/leagues", LEAGUE | {"name": name})["slug"] for name in ("🃏", "🃏", "League")
    ]
    assert slugs == ["league", "league-2", "league-3"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "  "}, "name"),
        ({"timezone": "../etc/passwd"}, "time zone"),
        ({"first_night": "9999-12-31"}, "first_night"),
        ({"rules": {"taget": 11}}, "rules.taget"),
        ({"rules": {"games_per_night": 0}}, "games_per_night"),
        ({"rules": {"playoffs": False, "league_prize_goes_to": "playoffs"}}, "without playoffs"),
    ],
)
def test_a_bad_set_up_names_its_cause(owner, change, cause):
    assert cause in owner.refused(422, "POST", "/api/v1/leagues", LEAGUE | change)["message"]


def test_the_current_week_follows_the_organizer_and_not_a_stray_card(league, owner):
    def current():
        return owner.get(league.path)["current_week"]

    league.night(4).beats(1, "A", "B")
    assert current() == 1
    league.night(1).beats(1, "A", "B")
    league.night(1).close(accept_absences=True)
    assert current() == 2
    league.night(3).check_in("AB")
    assert current() == 3


def test_a_later_week_begun_by_mistake_lets_go_unless_it_is_being_played(league, owner):
    league.night(2).check_in("AB")
    league.night(1).check_in("AB")
    assert owner.get(league.path)["current_week"] == 1
    league.night(2).draw(1)
    league.night(2).beats(1, "A", "B")
    league.night(1).check_in("ABC")
    assert owner.get(league.path)["current_week"] == 2


def test_a_second_try_that_asks_is_pointed_to_the_first(owner):
    body = {"name": "Mondays", "first_night": "2027-01-11", "timezone": "UTC", "ask": True}
    first = owner.post("/api/v1/leagues", body)
    error = owner.refused(409, "POST", "/api/v1/leagues", body)
    assert (error["code"], error["fields"]) == ("doubt", {"slug": first["slug"]})
    assert len(owner.get("/api/v1/leagues")["leagues"]) == 1
