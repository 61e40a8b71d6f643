import pytest

from tests.support.seasons import play, winner


def undecided(league):
    return league.api.get(f"{league.path}/prizes")["undecided"]


def choose(league, notice, label):
    (choice,) = (each for each in notice["choices"] if each["label"] == label)
    league.api.ok(choice["method"], choice["path"], choice["body"])


def league_prize(league):
    return league.name(league.standings()["prize"]["team"])


def test_a_closed_week_that_a_correction_leaves_tied_waits_for_high_card(league, night):
    night.beats(1, "A", "B", 10, 5)
    game = night.beats(1, "C", "D", 10, 6)
    night.close()
    league.rule(game, 10, 5)
    assert [(each["kind"], each["week"]) for each in undecided(league)] == [("level", 1)]

    league.api.post(f"{night.path}/card-draws")
    assert undecided(league) == []


@pytest.mark.parametrize(("answer", "gets_it"), [("Pass it down", "B"), ("Let them keep it", "A")])
def test_the_organizer_is_asked_about_a_season_winner_that_withdrew(new_league, answer, gets_it):
    league = new_league(regular_weeks=2)
    play(league, 1)
    withdrawal = f"{league.path}/teams/{league.ids['A']}/withdrawal"
    league.api.put(withdrawal, {})
    last = league.night(2)
    last.draw(1, "BD", bye="C")
    last.beats(1, "D", "B", 10, 2)
    league.api.put(f"/api/v1/games/{last.game(1, 'B')['id']}/ruling", {"score": {"a": 1, "b": 0}})
    assert [each["kind"] for each in league.api.get(f"{last.path}/closing")["doubts"]] == ["withdrawn_winner"]
    last.close()
    (notice,) = undecided(league)

    choose(league, notice, answer)

    assert (league_prize(league), undecided(league), winner(league.night(1))) == (gets_it, [], "A")
    league.api.delete(withdrawal)
    assert league_prize(league) == "A"


def test_and_about_one_that_wins_the_night_on_which_it_left(league):
    night = play(league, 1, close=False)
    league.api.put(f"{league.path}/teams/{league.ids['A']}/withdrawal", {})
    night.close()

    choose(league, undecided(league)[0], "Pass it down")

    assert winner(night) == "B"


def test_canceling_the_playoffs_says_that_the_prize_is_left_with_nobody(new_league):
    league = new_league(regular_weeks=1, league_prize_goes_to="playoffs")
    play(league, 1)
    cancel = f"{league.night(2).path}/cancel"
    assert "prize would go to nobody" in league.api.post(f"{cancel}?preview=true")["changes"][1]
    league.api.post(cancel)

    choose(league, undecided(league)[0], "Give it to the season winner")

    assert (league_prize(league), undecided(league)) == ("A", [])
