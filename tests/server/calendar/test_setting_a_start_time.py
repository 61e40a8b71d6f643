def start_times(league):
    return [week["start_time"] for week in league.api.get(league.path)["weeks"][:3]]


def test_nights_start_at_the_leagues_time_unless_one_has_its_own(league, owner):
    assert start_times(league) == [None] * 3
    assert owner.ok("PATCH", league.path, {"start_time": "19:00"})["start_time"] == "19:00"
    night = league.night(2)
    move, day = f"{night.path}/move", night.read()["date"]
    owner.post(move, {"date": day, "start_time": "18:30"})
    owner.post(move, {"date": day})
    assert start_times(league) == ["19:00", "18:30", "19:00"]
    owner.post(move, {"date": day, "start_time": None})
    assert start_times(league) == ["19:00"] * 3


def test_a_new_league_takes_one_and_hands_it_to_its_next_season(owner):
    body = {"name": "Monday", "first_night": "2027-01-11", "timezone": "UTC", "start_time": "7 pm"}
    assert "such as 19:00" in owner.refused(422, "POST", "/api/v1/leagues", body)["message"]
    slug = owner.post("/api/v1/leagues", body | {"start_time": "19:00"})["slug"]
    spring = owner.post(
        f"/api/v1/leagues/{slug}/next-season", {"name": "Spring", "first_night": "2027-03-01"}
    )
    assert spring["start_time"] == "19:00"
