"""A team, as anyone may see it."""

from upcard.storage.models import Seat, Team

from . import View


def team_view(team: Team) -> View:
    return {
        "id": team.id,
        "name": team.name,
        "players": [seat_view(seat) for seat in team.players],
        "withdrawn_week": team.withdrawn_week,
    }


def seat_view(seat: Seat) -> View:
    """A seat, with all that it takes to tell who sat there in any week."""
    predecessors = [{"name": each["name"], "last_week": each["last_week"]} for each in seat.predecessors]
    return {"id": seat.id, "name": seat.name, "substitutes": seat.substitutes, "predecessors": predecessors}
