"""Whatever changes a table's game from elsewhere, its phones say so."""


def test_every_phone_of_a_team_stays_in_its_unfinished_game_when_the_next_is_drawn(drawn):
    drawn.night.clock(1, "start")
    follower = drawn.seat("A")
    scorer = drawn.night.card(1, "A", "B")
    scorer.taps("a4 b2 a2 b1").send()
    follower.shows(6, 3)
    drawn.night.draw(2, "AC", "BD")

    for phone in (follower, drawn.seat("A")):
        phone.says("Your next game is ready")
        phone.says("Game 1 of 4")
        phone.shows(6, 3)
    on_paper = drawn.seat("C")
    on_paper.says("Game 1 of 4")

    follower.tap("A", "4")
    follower.presses("New hand")
    follower.says("A win")
    follower.has_sent()
    assert (drawn.result(), drawn.result(round_=2)) == (("final", 10, 3), ("waiting", 0, 0))

    drawn.time_passes(minutes=27)
    on_paper.presses("Type the final score")
    on_paper.types(10, 6)
    on_paper.has_sent()
    assert drawn.result("C") == ("final", 10, 6)


def test_a_result_that_the_phone_showed_is_never_changed_in_silence(drawn):
    phone = drawn.seat("A", plain_http=True)
    phone.goes_offline()
    phone.taps("A4 A4 A2")
    phone.presses("Next game", "C")
    phone.taps("C1")
    drawn.league.rule(drawn.game(), 8, 10)

    phone.comes_online()
    phone.says("Game 1 has changed: B win, 8–10. It was 10–0.")
    phone.reopens()
    phone.presses("OK")
    phone.no_longer_says("has changed")

    phone.taps("A4 A4 A4")
    phone.says("A win")
    phone.has_sent()
    drawn.night.card(2, "A", "C").adopt(drawn.game(round_=2)).undo().send()
    phone.says("Game 2 isn’t over after all. It stands at 8–1.")


def test_a_semifinal_corrected_during_the_final_starts_a_new_one_at_nothing_and_says_why(pub):
    pub.found(regular_weeks=1, games_per_night=1)
    pub.night.beats(1, "A", "D", 10, 0)
    pub.night.beats(1, "B", "C", 10, 5)
    pub.night.close()
    pub.league.api.post(f"{pub.league.path}/playoffs")
    playoffs = pub.league.night(2)
    playoffs.beats(1, "A", "D")
    semifinal = playoffs.beats(1, "B", "C")
    playoffs.clock(2, "start")
    finalist = pub.seat("A")
    finalist.taps("A4 B2")
    finalist.has_sent()

    pub.league.rule(semifinal, 5, 10)
    finalist.says(
        "An earlier result was corrected, so your game with B doesn’t count. This one starts at 0–0."
    )
    finalist.shows(0, 0)
    finalist.taps("C1")
    finalist.has_sent()
    assert playoffs.game(2, "C")["score"] == {"a": 0, "b": 1}


def test_a_withdrawn_team_is_not_offered_and_a_later_replacement_is_not_named(pub):
    league, api = pub.league, pub.league.api
    api.put(f"{league.path}/teams/{league.ids['D']}/withdrawal", {"week": 1})
    api.put(f"{league.path}/teams/{league.ids['C']}/withdrawal", {"week": 2})
    seat = api.get(f"{league.path}/teams")["teams"][1]["players"][1]["id"]
    api.post(f"{league.path}/players/{seat}/replacement", {"name": "Ida", "week": 3})

    phone = pub.seat("A")
    phone.says("Who are you playing?")
    phone.lists(".team-keys .key", "B B One & B Two", "C C One & C Two")
    phone.scans(league.issue_pass("D")).says("Your team has withdrawn")


def test_an_old_pass_scanned_over_a_good_one_changes_nothing(drawn):
    league, old = drawn.league, drawn.league.issue_pass("A")
    league.api.delete(f"{league.path}/passes/{old['id']}")
    phone = drawn.seat("A")

    phone.scans(old).says("That pass is an old one")
    phone.presses("OK")
    phone.taps("A1")
    phone.has_sent()
    phone.reloads()
    phone.shows(1, 0)
    phone.has_sent()
