import pytest


@pytest.fixture
def league(new_league):
    """A played season that seeds A to F in order."""
    league = new_league("ABCDEF", regular_weeks=1, games_per_night=1)
    for winner, loser, against in ("AF0", "BE1", "CD2"):
        league.night().beats(1, winner, loser, 10, int(against))
    league.night().close()
    return league


@pytest.fixture
def night(league):
    return league.night(2)


def seed(league, teams=None, **options):
    if teams:
        options["teams"] = [league.ids[team] for team in teams]
    return "".join(map(league.name, league.api.post(f"{league.path}/playoffs", options)["seeds"]))


def games(night):
    name = night.league.name
    return [
        ["".join(map(name, g["teams"].values())) for g in each["games"]] for each in night.read()["rounds"]
    ]


def playoffs(league):
    return league.api.get(f"{league.path}/playoffs")


def test_games_appear_as_their_teams_become_known(league, night):
    before = league.standings()
    assert seed(league) == "ABCDEF"
    assert games(night) == [["DE", "CF"], [], []]
    night.beats(1, "F", "C")
    assert games(night) == [["DE", "CF"], ["BF"], []]
    for round_, pair in ((1, "DE"), (2, "AD"), (2, "FB"), (3, "FA")):
        night.beats(round_, *pair)
    assert night.close()["winner"] is None
    assert (playoffs(league)["champion"], playoffs(league)["prize"]["team"]) == (
        league.ids["F"],
        league.ids["A"],
    )
    assert league.standings() == before


def test_the_prize_may_go_to_the_champion(new_league, owner):
    league = new_league("AB", regular_weeks=1, league_prize_goes_to="playoffs")
    league.night().beats(1, "A", "B")
    seed(league)
    league.night(2).beats(1, "B", "A")
    assert league.standings()["prize"]["team"] == league.ids["B"]


def test_a_latecomer_is_seeded_in_until_the_first_hand(league, night, owner):
    assert seed(league, "FDCB", size=3) == "BCD"
    night.card(1, "C", "D").send()
    assert seed(league, "FDCBA", size=4) == "ABCD"
    night.card(1, "A", "D").taps("a1").send()
    assert owner.refused(409, "POST", f"{league.path}/playoffs", {})["code"] == "playoffs_started"


def test_it_says_beforehand_that_the_field_needs_more_rounds_than_a_night_has(league, owner):
    preview = owner.post(f"{league.path}/playoffs?preview=true")
    assert preview["warnings"] == ["6 teams need 3 rounds, and a night has 1 game. The top 2 would fit."]
    assert playoffs(league)["seeds"] == []


def test_a_seed_waits_for_a_card_draw_among_those_present(new_league, owner):
    league = new_league("ABCD")
    ids = league.ids
    error = owner.refused(409, "POST", f"{league.path}/playoffs", {"teams": [ids["A"], ids["B"], ids["C"]]})
    assert error["fields"]["level"] == ["A, B and C are tied."]
    cards = [{"team": ids[team], "rank": rank} for team, rank in ("A9", "BA", "CJ")]
    owner.post(f"{league.path}/card-draws", {"cards": cards})
    assert seed(league, "ABC") == "BCA"


def test_the_apps_cards_settle_every_seed(new_league, owner):
    league = new_league([f"Team {n}" for n in range(33)])
    assert [row["rank"] for row in owner.post(f"{league.path}/card-draws")["standings"]] == list(range(1, 34))
    assert len(owner.post(f"{league.path}/playoffs")["rounds"]) == 6


def test_an_early_card_waits_for_its_game(league, night):
    assert night.beats(2, "A", "B") is None
    seed(league, size=4)
    night.beats(1, "A", "D")
    night.beats(1, "B", "C")
    assert (playoffs(league)["champion"], night.notices()) == (league.ids["A"], [])


def test_an_unconfirmed_game_that_holds_the_bracket_up_needs_the_organizer(league, night, clock):
    seed(league, size=3)
    night.clock(1, "start")
    night.card(1, "B", "C").taps("b1").send()
    clock.advance(minutes=25)
    night.choose("time_up", "Accept")
    assert games(night) == [["BC"], ["AC"]]


def test_the_next_game_appears_when_time_alone_ends_the_one_before(league, night, clock):
    seed(league, size=3)
    night.clock(1, "start")
    night.card(1, "B", "C").taps("b1").send(done=True)
    assert games(night) == [["BC"], []]
    clock.advance(minutes=25)
    assert games(night) == [["BC"], ["AC"]]


def test_a_double_forfeit_gives_the_next_opponent_a_walkover(league, night):
    seed(league, size=3)
    league.rule(night.game(1, "B"), forfeit="both")
    assert (playoffs(league)["champion"], night.close()["status"]) == (league.ids["A"], "closed")


def test_a_changed_result_never_hands_a_later_score_to_another_team(league, night, owner):
    seed(league, size=3)
    semi, final = night.beats(1, "B", "C"), night.beats(2, "B", "A")
    path = f"/api/v1/games/{semi['id']}/ruling"
    assert owner.put(f"{path}?preview=true", {"score": {"a": 5, "b": 10}})["changes"] == [
        "The playoff champion would be nobody yet, instead of B.",
        "A vs. B (game 2, table 1) would be set aside: its score would count for nobody.",
    ]
    league.rule(semi, 5, 10)
    assert (night.game(2, "C")["status"], playoffs(league)["champion"]) == ("waiting", None)
    assert (night.notices(), owner.get(f"/api/v1/games/{final['id']}")["set_aside"]) == (["set_aside"], True)
    owner.delete(path)
    assert (playoffs(league)["champion"], night.notices()) == (league.ids["B"], [])


def test_a_correction_never_reseeds_by_itself(league, night):
    seed(league)
    league.rule(league.night(1).game(1, "A"), 10, 9)
    assert (games(night)[0], night.notices()) == (["DE", "CF"], ["seeds_changed"])
    assert seed(league) == "BCAFDE"
    assert night.notices() == []


def test_playoff_night_has_no_draw(night, owner):
    assert owner.refused(409, "POST", f"{night.path}/rounds/1/draw", {})["code"] == "playoff_week"


@pytest.mark.parametrize("done", [False, True])
def test_the_night_cannot_close_on_the_result_that_makes_its_next_game(league, night, clock, owner, done):
    seed(league, size=3)
    night.clock(1, "start")
    night.card(1, "B", "C").taps("b1").send(done=done)
    clock.advance(minutes=25)
    error = owner.refused(409, "POST", f"{night.path}/close", {"accept_time_up": True})
    assert error["fields"]["unfinished"] == ["A vs. C (game 2, table 1) has no score."]


def test_closing_counts_the_card_of_a_game_that_its_acceptance_makes(league, night, clock):
    seed(league, size=3)
    night.clock(1, "start")
    night.card(1, "B", "C").taps("b1").send()
    clock.advance(minutes=50)
    night.beats(2, "C", "A")
    assert night.close(accept_time_up=True)["bracket"]["champion"] == league.ids["C"]


def test_the_organizer_is_told_of_a_game_that_a_correction_adds_to_a_closed_night(league, night):
    seed(league, size=3)
    semi = league.rule(night.game(1, "B"), forfeit="both")
    night.close()
    league.rule(semi, 10, 4)
    night.beats(2, "B", "A")
    assert (playoffs(league)["champion"], night.notices()) == (None, ["no_result"])
    night.choose("no_result", "Reopen")
    assert (playoffs(league)["champion"], night.notices()) == (league.ids["B"], [])


def test_seeding_again_over_a_blank_card_is_no_news(league, night):
    seed(league, size=3)
    night.card(1, "B", "C").send()
    seed(league, size=2)
    assert night.notices() == []


def test_teams_that_rested_are_not_sent_to_a_table_that_is_in_use(league, night):
    seed(league, size=5)
    week = night.read()
    assert [[game["table"] for game in each["games"]] for each in week["rounds"]] == [[1], [2], []]
    assert [each["name"] for each in week["rounds"]] == ["Quarterfinals", "Semifinals", "Final"]
    assert week["current_round"] == 1
    night.beats(1, "D", "E")
    assert (night.game(2, "A")["table"], night.read()["current_round"]) == (1, 2)


@pytest.mark.parametrize(("goes_to", "first", "second"), [("playoffs", "B", "A"), ("season", "A", "B")])
def test_the_prize_passes_over_a_disqualified_winner_and_says_so(
    league, night, owner, goes_to, first, second
):
    owner.ok("PATCH", league.path, {"rules": {"league_prize_goes_to": goes_to, "league_prize": "A cup"}})
    seed(league, size=2)
    night.beats(1, "B", "A")
    assert night.read()["bracket"]["prize"]["passed_from"] is None
    owner.post(f"{league.path}/disqualifications", {"team": league.ids[first], "week": 2, "season": True})
    assert night.read()["bracket"]["prize"] == {
        "goes_to": goes_to,
        "text": "A cup",
        "team": league.ids[second],
        "passed_from": league.ids[first],
        "note": f"{first} is not eligible, so the prize goes to {second}.",
    }
    assert owner.get(f"{night.path}/closing")["champion"] == league.ids["B"]


def test_a_week_keeps_the_prizes_that_it_was_played_for(league, owner):
    owner.ok("PATCH", league.path, {"rules": {"weekly_prize": "A keg", "player_prize": ""}})
    (week,) = league.standings()["weekly_winners"]
    assert (week["weekly_prize"], week["player_prize"]) == ("A six-pack", "A pint")
