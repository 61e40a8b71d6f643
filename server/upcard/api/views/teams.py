"""A team, as anyone may see it."""

from upcard.storage.models import Team

from . import View


def team_view(team: Team) -> View:
    return {
        "id": team.id,
        "name": team.name,
        "players": [
            {"id": player.id, "name": player.name, "substitutes": player.substitutes}
            for player in team.players
        ],
        "withdrawn_week": team.withdrawn_week,
    }
