"""Enrolling and renaming teams."""

from collections.abc import Sequence

from upcard.actions.activity import record
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Invalid
from upcard.signups.names import key, name_after
from upcard.state.week_names import entrant_word
from upcard.storage.models import League, Seat, Team


def enroll(league: League, name: str, players: list[Seat]) -> Team:
    if len(league.teams) >= limits.TEAMS:
        message = f"A league can have at most {limits.TEAMS} {entrant_word(league.rules)}s."
        raise Invalid(message, code="too_many_teams")
    league.check_size(league.rules, len(league.teams) + 1)
    team = Team(name=_free_name(name, players, league.teams), players=players)
    league.teams.append(team)
    return team


def rename_team(team: Team, name: str) -> None:
    old = team.name
    team.name = _free_name(name, team.players, [other for other in team.league.teams if other is not team])
    if team.name != old:
        record(team.league, f"Renamed {old} to {team.name}.")


def is_named_after_players(team: Team) -> bool:
    return team.name == name_after([player.name for player in team.players], taken=())


def _free_name(name: str, players: Sequence[Seat], others: Sequence[Team]) -> str:
    if not name:
        return name_after([player.name for player in players], {key(team.name) for team in others})
    wanted = name.casefold()
    if any(team.name.casefold() == wanted for team in others):
        entrant = entrant_word(others[0].league.rules)
        raise Conflict(f"There is already a {entrant} called {name}.", code="name_taken")
    return name
