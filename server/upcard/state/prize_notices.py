"""Prizes that wait for the organizer's word."""

from collections.abc import Iterator

from upcard.storage.models import Team, Week

from .night import Night
from .notices import Choice, Notice
from .season import Season


def undecided(season: Season) -> Iterator[tuple[Week, Notice]]:
    """Each prize that should have its winner by now and may not, with the week to settle it in."""
    league = season.league
    for night in season.closed_nights:
        week = night.week
        if night.standings.level_for_prize:
            message = f"First place in {week.name} is tied. High card wins."
            yield week, Notice(f"level:{week.number}", message)
        yield from ((week, notice) for notice in withdrawn_night_winner(night))
    last = league.weeks[-1]
    if season.finished and season.standings.level_for_prize and len(season.regular_nights) > 1:
        yield last, Notice("season_level", "The season is tied for first place. High card wins.")
    if season.prize_winner and not league.is_single_night:
        for notice in _withdrawn(league.team(season.prize_winner), "the league's prize"):
            yield last, notice
    if last.playoff and last.status == "cancelled" and league.rules.league_prize_goes_to == "playoffs":
        message = "The playoffs are canceled, so the league's prize goes to nobody."
        to_the_season = {"rules": {"league_prize_goes_to": "season"}}
        choice = Choice("Give it to the season winner", "change_settings", to_the_season, previews=True)
        yield last, Notice("no_champion", message, choices=(choice,))


def withdrawn_night_winner(night: Night) -> Iterator[Notice]:
    week, winner = night.week, night.standings.winner
    if winner and winner.team not in week.members:
        yield from _withdrawn(week.league.team(winner.team), week.name)


def withdrawn_winners(season: Season, week: Week) -> Iterator[Notice]:
    """Those who would win something, if this week closed now, though they have withdrawn."""
    league, leader = season.league, season.standings.winner
    yield from withdrawn_night_winner(season.night(week))
    still_open = [night.week for night in season.regular_nights if night.week.status == "open"]
    if leader and still_open == [week] and not league.is_single_night:
        yield from _withdrawn(league.team(leader.team), "the season")


def _withdrawn(team: Team, what: str) -> Iterator[Notice]:
    if team.withdrawn_week is not None and team.gives_up_prizes is None:
        choices = (
            Choice("Pass it down", "decide_prizes", {"pass_down": True}, previews=True),
            Choice("Let them keep it", "decide_prizes", {"pass_down": False}),
        )
        message = f"{team.name} has withdrawn, but would win {what}. Does the prize pass down?"
        yield Notice(f"withdrawn_winner:{team.id}:{what}", message, teams=(team.id,), choices=choices)
