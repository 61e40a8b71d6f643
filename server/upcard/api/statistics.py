from flask import Response

from upcard.access.actors import Who
from upcard.state.season import Season

from .addresses import LEAGUE
from .published import tagged
from .routing import route
from .schemas.statistics import StatisticsSchema, TeamGamesSchema
from .views.statistics import statistics_view, team_games_view


@route("GET", f"{LEAGUE}/statistics", Who.ANYONE, answer=StatisticsSchema)
def read_statistics(slug: str) -> Response:
    """Figures and awards from the regular games that were scored hand by hand."""
    return tagged(slug, "statistics", lambda league: statistics_view(Season(league)))


@route("GET", f"{LEAGUE}/teams/<number:team>/games", Who.ANYONE, answer=TeamGamesSchema)
def list_team_games(slug: str, team: int) -> Response:
    """A team's games in the order played, each with its score hand by hand."""
    return tagged(
        slug, f"games-of-{team}", lambda league: team_games_view(Season(league), league.team(team).id)
    )
