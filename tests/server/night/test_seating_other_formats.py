from collections import Counter

import pytest


def sides(game):
    """Each side's members, as a set of ids."""
    return [{game["teams"][side], *([game["partners"][side]] if game["partners"] else [])} for side in "ab"]


def by_hand(night, round_, *tables, byes="", **options):
    """A table is "AB-CD", or with its number "2:AB-CD"."""
    ids, written = night.ids, []
    for table in tables:
        number, _, who = table.rpartition(":")
        (a, partner_a), (b, partner_b) = who.split("-")
        teams, partners = {"a": ids[a], "b": ids[b]}, {"a": ids[partner_a], "b": ids[partner_b]}
        written.append({"teams": teams, "partners": partners, "table": int(number) if number else None})
    return night.draw(round_, tables=written, byes=[ids[player] for player in byes], **options)


def side_a_wins(night, round_):
    for game in night.round(round_)["games"]:
        night.league.rule(game, 10, 4)


def test_teams_meet_everyone_once_over_the_season_and_a_canceled_night_does_not_count(new_league, owner):
    league = new_league("ABCDEF", seating="no_repeats", games_per_night=2)
    league.night(1).draw(1)
    owner.post(f"{league.night(1).path}/cancel", {"force": True})
    drawn = [league.night(2).draw(1, "AD", "BE", "CF")]
    drawn += [league.night(week).draw(round_) for week, round_ in ((2, 2), (3, 1), (3, 2), (4, 1))]
    met = Counter(frozenset(game["teams"].values()) for round_ in drawn for game in round_["games"])
    assert (len(met), drawn[-1]["draw"]["cards"]) == (15, [])


@pytest.fixture
def moving(new_league):
    night = new_league("ABCDEF", seating="losers_move").night()
    night.draw(1, "AB", "CD", "EF")
    return night


def tables(night, round_):
    games = night.round(round_)["games"]
    return {game["table"]: "".join(sorted(map(night.league.name, game["teams"].values()))) for game in games}


def test_a_movement_waits_for_every_result_and_for_everyone(new_league, owner):
    night = new_league("ABC", seating="winners_move").night()
    night.draw(1, "AB")
    for remedy in (lambda: night.beats(1, "A", "B"), lambda: night.draw(1, bye="C")):
        assert owner.refused(409, "POST", f"{night.path}/rounds/2/draw", {})["code"] == "waiting_for_results"
        remedy()
    assert night.draw(2)["bye"] != night.ids["C"]


def test_a_correction_reseats_nobody_but_offers_a_redraw(moving):
    side_a_wins(moving, 1)
    moving.draw(2)
    assert (tables(moving, 2), moving.notices()) == ({1: "AF", 2: "BC", 3: "DE"}, [])
    moving.league.rule(moving.game(1, "A"), 4, 10)
    assert (tables(moving, 2), moving.notices()) == ({1: "AF", 2: "BC", 3: "DE"}, ["movement_changed"])
    moving.choose("movement_changed", "Draw game 2 again")
    assert (tables(moving, 2), moving.notices()) == ({1: "BF", 2: "AC", 3: "DE"}, [])


def test_tables_that_seat_themselves_say_their_numbers(new_league):
    night = new_league("ABCDEF", seating="losers_move").night()
    for table, (winner, loser) in {3: "AB", 1: "CD", 2: "EF"}.items():
        night.card(1, winner, loser).types(10, 2).send(table=table)
    night.card(2, "E", "D").send(table=2)
    night.draw(2, around=True)
    assert tables(night, 2) == {1: "BC", 2: "DE", 3: "AF"}


@pytest.fixture
def rotating(new_league):
    return new_league({name: [name] for name in "ABCDEFGHIJ"}, partners="rotating", bye_points_for=8).night()


def test_the_app_seats_four_to_a_table_and_the_rest_have_byes(rotating):
    drawn = [rotating.draw(round_) for round_ in (1, 2, 3, 4)]
    assert all((len(each["games"]), each["bye"]) == (2, each["byes"][0]) for each in drawn)
    assert (len({team for each in drawn for team in each["byes"]}), rotating.notices()) == (8, [])


def test_each_player_gets_the_sides_result(rotating):
    drawn = by_hand(rotating, 1, "2:AB-CD", "EF-GH", byes="IJ")
    assert [(game["table"], sides(game)[0]) for game in drawn["games"]] == [
        (1, {rotating.ids["E"], rotating.ids["F"]}),
        (2, {rotating.ids["A"], rotating.ids["B"]}),
    ]
    side_a_wins(rotating, 1)
    rows = {row["name"]: (row["wins"], row["points_for"]) for row in rotating.read()["standings"]}
    assert [rows[name] for name in "ABCDIJ"] == [(1, 10), (1, 10), (0, 4), (0, 4), (1, 8), (1, 8)]


def test_scorecards_claim_only_as_many_byes_as_the_count_leaves_over(rotating):
    answers = [rotating.card(1, player, None).send() for player in "ABC"]
    assert [answer["detail"] for answer in answers] == [None, None, "With 10 here, game 1 has 2 byes."]
    assert rotating.draw(1, around=True)["byes"] == [rotating.ids["A"], rotating.ids["B"]]


def test_a_leavers_table_is_made_up_from_those_sitting_out(rotating, owner):
    by_hand(rotating, 1, "AB-CD", "EF-GH", byes="IJ")
    ids, seating = rotating.ids, f"{rotating.path}/rounds/1/seating"
    assert len(owner.post(seating, {"action": "absent", "team": ids["A"]})["unaccounted"]) == 3
    table = {"teams": [ids["I"], ids["C"]], "partners": [ids["B"], ids["D"]]}
    round_ = owner.post(seating, {"action": "pair", **table})
    assert (round_["byes"], round_["unaccounted"], round_["games"][0]["table"]) == ([ids["J"]], [], 1)


def test_a_draw_by_hand_must_fit_the_format(rotating, league, owner):
    a, b, c, d = list(rotating.ids.values())[:4]
    twice = {"tables": [{"teams": {"a": a, "b": b}, "partners": {"a": c, "b": c}}]}
    for body in ({"pairs": [[a, b]]}, twice):
        owner.refused(422, "POST", f"{rotating.path}/rounds/1/draw", body)
    a, b, c, d = league.ids.values()
    for body in ({"tables": [{"teams": {"a": a, "b": b}, "partners": {"a": c, "b": d}}]}, {"byes": [a, b]}):
        owner.refused(422, "POST", f"{league.night().path}/rounds/1/draw", body)
