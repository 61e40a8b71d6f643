"""Why a team won, or stands where it does, in the words that every page and export uses."""

from collections.abc import Mapping

from upcard_engine import Standings
from upcard_engine.reasons import reason
from upcard_engine.standings import Place

Names = Mapping[int, str]


def why_it_won(standings: Standings, names: Names, over: bool = True) -> str | None:
    """Or, until the night or the season is over, why it leads. None while there is no such team."""
    margin = standings.winner
    if margin is None:
        return None
    why = reason(margin, standings.records, names, "won" if over or margin.cards else "ahead")
    return f"The best of the eligible teams. {why}" if standings.passed_over else why


def tie_break(standings: Standings, place: Place, names: Names) -> str | None:
    """Why a team is above the next one down, unless it simply has more wins."""
    if place.margin is None or place.margin.decided_by == "wins":
        return None
    return reason(place.margin, standings.records, names, "ahead")
