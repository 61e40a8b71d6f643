from datetime import UTC, datetime

from upcard_engine import Hand, Misdeal, Renege, Result, Rules, Score, ScoreLine, score_lines
from upcard_engine.statistics import Figures, PlayedGame, season_statistics

AT = datetime(2027, 1, 11, 19, tzinfo=UTC)
BOWERS, BARN, ACES = 1, 2, 3


def hand(maker, result, **how):
    return Hand(AT, maker, result, **how)


def loner(maker):
    return hand(maker, "march", alone=True)


def game(*lines, between=(BOWERS, BARN), result=None):
    tally = score_lines(lines, Rules())
    result = result or Result(tally.score, tally.score.leader, tally.ended_by or "time")
    return PlayedGame(dict(zip("ab", between, strict=True)), result, lines, tally)


def awards(*games):
    return {award.key: (award.teams, award.feat) for award in season_statistics(games).awards}


def test_each_kind_of_hand_goes_to_the_team_that_earned_it():
    played = game(
        hand("a", "made"),
        hand("a", "made", alone=True),
        hand("a", "march"),
        hand("a", "euchred"),
        hand("b", "shutout"),
        loner("b"),
        loner("a"),
    )
    assert season_statistics([played]).teams == {
        BOWERS: Figures(games=1, calls=5, calls_made=4, euchres=1, marches=1, loners=1),
        BARN: Figures(games=1, calls=2, calls_made=1, euchres=1, loners=1),
    }


def test_reneges_misdeals_and_hands_after_the_end_are_no_calls():
    played = game(Renege(AT, "b"), Misdeal(AT), loner("a"), loner("a"), hand("b", "made"))
    assert season_statistics([played]).teams == {
        BOWERS: Figures(games=1, calls=2, calls_made=2, loners=2),
        BARN: Figures(games=1),
    }


def test_a_comeback_is_the_deepest_hole_in_any_game_that_was_won():
    from_eight_down = game(loner("b"), loner("b"), loner("a"), loner("a"), loner("a"))
    from_four_down = game(loner("a"), loner("b"), loner("b"), loner("b"), between=(ACES, BOWERS))
    teams = season_statistics([from_eight_down, from_four_down]).teams
    assert {team: figures.comeback for team, figures in teams.items()} == {BOWERS: 8, BARN: 0, ACES: 0}


def test_a_win_by_forfeit_is_no_comeback_but_its_hands_were_played():
    teams = season_statistics([game(loner("b"), result=Result(Score(0, 4), "a", "forfeit"))]).teams
    assert (teams[BOWERS].comeback, teams[BARN].loners) == (0, 1)


def test_typed_and_ruled_scores_are_left_out_and_counted():
    found = season_statistics(
        [
            game(ScoreLine(AT, Score(10, 3))),
            game(loner("a"), ScoreLine(AT, Score(8, 3)), hand("a", "march")),
            game(loner("a"), result=Result(Score(4, 10), "b", "ruling")),
            game(result=Result(Score(0, 0), "a", "forfeit")),
            game(hand("a", "made"), between=(ACES, BARN)),
        ]
    )
    assert (found.games_counted, found.games_left_out, set(found.teams)) == (1, 4, {ACES, BARN})


def test_an_award_is_shared_by_all_who_are_level_and_never_given_for_nothing():
    assert awards(game(loner("b"), loner("a"), hand("b", "euchred"))) == {
        "euchres": ((BOWERS,), "1 euchre"),
        "loners": ((BOWERS, BARN), "1 loner"),
        "comeback": ((BOWERS,), "Won from 4 behind"),
    }
    assert awards() == {}


def test_the_award_for_calls_takes_ten_of_them():
    nine_of_ten = game(*[hand("a", "made")] * 9, hand("a", "euchred"), hand("b", "made"))
    assert awards(nine_of_ten)["calls"] == ((BOWERS,), "Made 90% of their calls")
