import pytest

from tests.support.seasons import records, winner


def sheet(league, *rounds):
    """A round is such as "A 10 B 5, C 10 D 7, E": two games, and the bye for E."""

    def round_of(text):
        seats = [seat.split() for seat in text.split(",")]
        games = [
            {"a": league.ids[a], "points_a": int(x), "b": league.ids[b], "points_b": int(y)}
            for a, x, b, y in (seat for seat in seats if len(seat) == 4)
        ]
        return {"games": games, "bye": next((league.ids[seat[0]] for seat in seats if len(seat) == 1), None)}

    return {"rounds": [round_of(text) for text in rounds]}


def test_a_sheet_with_byes_and_absences_ends_in_a_closed_week(new_league):
    league = new_league("ABCDEF")
    body = sheet(league, "A 10 B 5, D 7 C 11, E", "A 10 C 2, B 4 E 10")

    week = league.api.put(f"{league.night(1).path}/paper", body)

    assert (week["status"], week["needs_attention"]) == ("closed", [])
    assert week["winner"]["reason"] == "Tied with E on 2 wins; won on points, 20 to 10."
    assert records(league) == {"A": (2, 0), "E": (2, 0), "C": (1, 1), "B": (0, 2), "D": (0, 2), "F": (0, 2)}


def test_an_earlier_week_leaves_tonight_where_it_is(league, night):
    league.night(3).draw(1)

    league.api.put(f"{night.path}/paper", sheet(league, "A 10 B 5"))

    assert league.api.get(league.path)["current_week"] == 3


def test_a_preview_names_the_winner_and_saves_nothing(league, night):
    changes = league.api.put(f"{night.path}/paper?preview=true", sheet(league, "B 3 A 10"))["changes"]

    assert changes[0] == "The winner of week 1 would be A."
    assert night.round(1)["games"] == []


def test_a_preview_names_the_finished_games_that_the_sheet_would_overrule(league, night):
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    night.beats(2, "A", "C")

    changes = league.api.put(f"{night.path}/paper?preview=true", sheet(league, "B 5 A 10, D 10 C 5"))[
        "changes"
    ]

    assert changes[:2] == [
        "C vs. D (game 1, table 2) ended 10–5, and would become 5–10.",
        "A vs. C (game 2, table 1) ended 10–5, and is not on the sheet, so it would be set aside.",
    ]


def test_a_tie_for_the_prize_keeps_the_scores_and_waits_for_cards(league, night):
    refusal = league.api.refused(409, "PUT", f"{night.path}/paper", sheet(league, "A 10 B 5, C 10 D 5"))
    cards = [{"team": league.ids["A"], "rank": "9"}, {"team": league.ids["C"], "rank": "K"}]
    league.api.post(f"{night.path}/card-draws", {"cards": cards})
    night.close()

    assert (refusal["code"], winner(night)) == ("level", "C")


def test_a_game_left_off_the_sheet_stays_out_while_a_tie_keeps_the_week_open(league, night):
    night.beats(2, "A", "C")

    league.api.refused(409, "PUT", f"{night.path}/paper", sheet(league, "A 10 B 5, C 10 D 5"))

    assert (night.round(2)["games"], night.read()["winner"]) == ([], None)


def test_games_that_phones_kept_stay_as_they_are_and_those_left_off_are_set_aside(league, night):
    night.card(1, "A", "B").taps("a4 a4 b1 a2").send()
    left_off = night.beats(2, "A", "C")

    league.api.put(f"{night.path}/paper", sheet(league, "B 1 A 10, C 10 D 8"))

    kept = night.game(1, "A")
    assert (kept["ended_by"], len(kept["lines"])) == ("target", 4)
    assert league.api.get(f"/api/v1/games/{left_off['id']}")["set_aside"]
    assert records(league)["A"] == (1, 0)


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [
        (["A 10 B 5", "A 7 B 7"], "Game 2, table 1: A game never ends tied"),
        (["A 10 B 5, A 10 B 6"], "Game 1, table 2: A already has a seat"),
        (["A 10 B 5, A"], "Game 1, the bye: A already has a seat"),
        (["A 10 A 5"], "Game 1, table 1: A already has a seat"),
        (["A 10 B 5"] * 5, "only 4 games"),
        ([""], "The sheet has no games"),
    ],
)
def test_a_faulty_sheet_is_refused_whole(league, night, rounds, cause):
    assert cause in league.api.refused(422, "PUT", f"{night.path}/paper", sheet(league, *rounds))["message"]
    assert night.round(1)["games"] == []


def test_the_playoff_night_takes_no_sheet(league):
    refusal = league.api.refused(409, "PUT", f"{league.night(6).path}/paper", sheet(league, "A 10 B 5"))

    assert refusal["code"] == "playoff_week"
