"""A week as one team's phone needs it: the draw, the clock and its own games."""

from . import View


def teams_in(game: View) -> set[int]:
    return {*game["teams"].values(), *(game["partners"] or {}).values()}


def _plays_in(game: View, team: int) -> bool:
    return team in game["teams"].values() or team in (game["partners"] or {}).values()


def week_for_a_team(week: View, team: int) -> View:
    """The same shape as the whole week, without what changes with play at other tables."""
    rounds = [_round(round_, team) for round_ in week["rounds"]]
    own = {game["id"] for round_ in rounds for game in round_["games"]}
    return {
        **week,
        "rounds": rounds,
        "clocks": [clock for clock in week["clocks"] if clock["game"] is None or clock["game"] in own],
        "standings": [
            {**row, "tie_break": None, "tie_break_matters": False}
            for row in week["standings"]
            if row["team"] == team
        ],
        "winner": week["winner"] if week["status"] == "closed" else None,
        "level": [],
        "needs_attention": [],
        "bracket": week["bracket"] and _bracket(week["bracket"], team),
    }


def _round(round_: View, team: int) -> View:
    draw, games = round_["draw"], [game for game in round_["games"] if _plays_in(game, team)]
    return {
        **round_,
        "games": games,
        "set_aside": [game for game in round_["set_aside"] if _plays_in(game, team)],
        # Only a team that has yet to pick its opponent is shown who else is free.
        "unaccounted": [] if games else round_["unaccounted"],
        "draw": draw and {**draw, "cards": [card for card in draw["cards"] if card["team"] == team]},
    }


def _bracket(bracket: View, team: int) -> View:
    rounds = [
        {**round_, "matches": [match for match in round_["matches"] if team in (match["a"], match["b"])]}
        for round_ in bracket["rounds"]
    ]
    return {**bracket, "rounds": rounds}
