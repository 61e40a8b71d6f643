import pytest

from tests.support.seasons import play


def message(league):
    return league.api.get(f"{league.path}/message")["text"]


def test_it_gives_the_winner_why_the_standings_and_the_next_date(new_league):
    league = new_league({"=Trump": ["Ann", "Bo"], "3-1": None, "C": None, "D": None})
    play(league, 1)
    league.api.post(f"{league.night(2).path}/cancel")

    assert message(league) == (
        "Test League: week 1, Monday, January 11\n\n"
        "🏆 Winner: =Trump (Ann & Bo)\nMost wins: 2, to 1 for 3-1.\n\n"
        "Season standings (won–lost):\n1. =Trump: 2–0, 20 points\n2. 3-1: 1–1, 17 points\n"
        "3. C: 1–1, 13 points\n4. D: 0–2, 3 points\n\n"
        "Next: week 3, Monday, January 25."
    )


def test_before_any_night_it_gives_the_first_date(league):
    assert message(league) == "Test League\n\nNext: week 1, Monday, January 11."


def test_after_the_playoffs_it_names_the_champion_apart_from_the_season_winner(new_league):
    league = new_league(regular_weeks=1)
    play(league, 1)
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    league.night(2).beats(1, "B", "A")
    league.night(2).close()

    text = message(league)

    assert "🏆 Playoff champion: B (B One & B Two)\n🏆 Season winner: A\n" in text
    assert "Next" not in text


@pytest.mark.parametrize(
    ("goes_to", "disqualified", "lines"),
    [
        (
            "playoffs",
            "B",
            "(B One & B Two)\nB is not eligible, so the prize goes to A.\n🏆 Season winner: A\n",
        ),
        (
            "season",
            "A",
            "\nA is not eligible, so the prize goes to B.\n\nFinal season standings (won–lost):\n",
        ),
    ],
)
def test_it_says_who_gets_the_prize_of_a_disqualified_team(new_league, goes_to, disqualified, lines):
    league = new_league(regular_weeks=1, league_prize_goes_to=goes_to)
    play(league, 1)
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    league.night(2).beats(1, "B", "A")
    league.night(2).close()
    league.api.post(f"{league.path}/disqualifications", {"team": league.ids[disqualified], "season": True})

    assert lines in message(league)
    assert message(league).count("the prize goes to") == 1


@pytest.mark.parametrize(
    ("address", "linked"),
    [
        ("https://euchre.example.org", True),
        ("http://192.168.1.20:8000", False),
        ("http://bar-laptop.local", False),
        ("http://laptop:8000", False),
    ],
)
def test_it_leaves_out_an_address_that_works_only_in_the_bar(league, address, linked):
    league.api.put("/api/v1/address", {"public_address": address})
    assert message(league).endswith(f"\nAll the results: {address}/l/test-league") is linked


def test_it_lists_every_team_and_marks_one_that_has_left(new_league):
    league = new_league("ABCDEFG")
    league.night(1).check_in("ABCD")
    play(league, 1, "ABCD")
    league.api.put(f"{league.path}/teams/{league.ids['G']}/withdrawal", {})
    assert "5. F: 0–2, 0 points\n5. G: 0–2, 0 points (withdrawn)\n" in message(league)
