"""A week after a hand that changes one game's score and nothing else, without reading the week again."""

from upcard.state.judged_game import JudgedGame

from . import View
from .for_a_team import teams_in
from .games import game_view


def week_after_a_hand(week: View, judged: JudgedGame) -> View | None:
    """The week with the new score, or None if more may hang on it: the standings, a clock or a notice."""
    game = game_view(judged)
    round_ = week["rounds"][game["round"] - 1]
    before = next((each for each in round_["games"] if each["id"] == game["id"]), None)
    if before is None or not _only_the_score_differs(week, before, game) or _may_raise_a_notice(judged):
        return None

    def newest(held: View | None) -> View | None:
        return game if held and held["id"] == game["id"] else held

    rounds = [
        {**each, "games": list(map(newest, each["games"]))} if each is round_ else each
        for each in week["rounds"]
    ]
    bracket = week["bracket"] and {
        **week["bracket"],
        "rounds": [
            {**each, "matches": [{**match, "game": newest(match["game"])} for match in each["matches"]]}
            for each in week["bracket"]["rounds"]
        ],
    }
    return {**week, "rounds": rounds, "bracket": bracket}


def _only_the_score_differs(week: View, before: View, after: View) -> bool:
    # A first hand starts the playoffs, and tells whether tables that seat themselves are still sitting down.
    seats_are_settled = (
        week["bracket"]["started"] if week["bracket"] else week["rounds"][after["round"] - 1]["drawn"]
    )
    was_under_way = before["status"] == "playing" or (before["status"] == "waiting" and seats_are_settled)
    named = {team for notice in week["needs_attention"] for team in notice["teams"]}
    return (
        was_under_way
        and after["status"] == "playing"
        and after["deadline"] == before["deadline"]
        and named.isdisjoint(teams_in(after))
    )


def _may_raise_a_notice(judged: JudgedGame) -> bool:
    scorecards = [scorecard.contents for scorecard in judged.scorecards]
    typed = (line["kind"] == "score" for scorecard in scorecards for line in scorecard["lines"])
    return any(typed) or any(scorecard.get("clock_unsure") for scorecard in scorecards)
