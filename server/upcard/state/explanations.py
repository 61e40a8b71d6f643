"""Why a team won, or stands where it does, in the words that every page and export uses."""

from collections import defaultdict
from collections.abc import Mapping

from upcard_engine import SidePrize, Standings
from upcard_engine.reasons import reason
from upcard_engine.standings import Place

from .night import Night
from .season import Season

Names = Mapping[int, str]
Stakes = Mapping[int, set[str]]  # what its place in the order gives each entrant


def why_it_won(standings: Standings, names: Names, over: bool = True) -> str | None:
    """Or, until the night or the season is over, why it leads. None while there is no such team."""
    margin = standings.winner
    if margin is None:
        return None
    why = reason(
        margin, standings.records, names, "won" if over or margin.cards else "ahead", standings.rank_by
    )
    return f"The best of those eligible. {why}" if standings.passed_over else why


def tie_break(standings: Standings, place: Place, names: Names) -> str | None:
    """Why a team is above the next one down, unless it simply leads on the first figure."""
    if place.margin is None or place.margin.decided_by == standings.rank_by:
        return None
    return reason(place.margin, standings.records, names, "ahead", standings.rank_by)


def tie_break_matters(place: Place, stakes: Stakes) -> bool:
    """Whether a prize or a seed hangs on a team's being above the next one down."""
    rival = place.margin.rival if place.margin else None
    return rival is not None and stakes.get(place.team) != stakes.get(rival)


def stakes_of_night(night: Night) -> Stakes:
    stakes = _first_place(night.standings)
    for prize, teams in night.side_prizes:
        for team in teams if prize.for_ in ("place", "last") else ():
            stakes[team].add(side_prize_name(prize))
    return stakes


def stakes_of_season(season: Season) -> Stakes:
    """Seeds are at stake only once the regular weeks are over."""
    stakes = _first_place(season.standings)
    for seed, team in enumerate(season.seeding if season.finished else (), 1):
        stakes[team].add(f"seed {seed}")
    return stakes


def side_prize_name(prize: SidePrize) -> str:
    """What it is for, such as "2nd place"."""
    if prize.place is None:
        return "last place" if prize.for_ == "last" else prize.for_.replace("_", " ")
    is_teen = prize.place % 100 in (11, 12, 13)
    suffix = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(prize.place % 10, "th")
    return f"{prize.place}{suffix} place"


def _first_place(standings: Standings) -> defaultdict[int, set[str]]:
    return defaultdict(set, {standings.winner.team: {"first"}} if standings.winner else {})
