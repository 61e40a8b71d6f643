"""The roster and a sign-up list, as organizers see them: with contact details."""

from upcard.state.lookups import teams_with_players
from upcard.state.roster import singles_of, undone_withdrawal
from upcard.storage.models import League, Seat, Team

from . import View
from .teams import seat_view, team_view


def roster_view(league: League) -> View:
    return {
        "teams": [_roster_team_view(team) for team in teams_with_players(league)],
        "singles": [player_view(single) for single in singles_of(league)],
    }


def _roster_team_view(team: Team) -> View:
    return team_view(team) | {
        "players": [player_view(player) for player in team.players],
        "was_withdrawn_week": undone_withdrawal(team),
        "gives_up_prizes": team.gives_up_prizes,
    }


def player_view(player: Seat) -> View:
    return {**seat_view(player), "contact": player.contact}
