"""Deleting a team. Those that it played are none the worse for it."""

from collections.abc import Iterator

from upcard.actions.activity import record
from upcard.actions.night.seating import seat
from upcard.basics.refusals import Conflict
from upcard.basics.wording import listed
from upcard.state.night import Night
from upcard.storage.columns import PastGame
from upcard.storage.database import db
from upcard.storage.models import DrawnCards, League, Round, Team
from upcard_engine.reasons import counted

from .players import as_single
from .singles import join_the_pool, note_removed


def remove_team(team: Team, force: bool = False, keep_players: bool = False) -> list[str]:
    """A team with results goes only with `force`. `keep_players` puts its players in the singles pool."""
    league = team.league
    if team.id in league.seeds:
        message = (
            f"{team.name} is in the playoff bracket. Withdraw it, or seed the playoffs again without it."
        )
        raise Conflict(message, code="seeded")
    results = _results_of(team)
    warnings = list(_warnings(team, results))
    if results and not force:
        raise Conflict(" ".join(warnings), code="has_results")
    if keep_players:
        join_the_pool(league, [as_single(player) for player in team.players])
    note_removed(league, [name for each in team.players for name in (each.name, each.signed_up_as)])
    _forget(league, team.id)
    record(league, f"Removed {team.name}{f', with {results}' if results else ''}.")
    db.session.flush()
    league.teams.remove(team)
    db.session.flush()
    db.session.expire_all()  # the database has deleted its scorecards, passes and disqualifications
    return warnings


def _warnings(team: Team, results: str) -> Iterator[str]:
    if results:
        yield f"{team.name} has {results}. Removing it cannot be undone. To keep them, withdraw it instead."
        yield "Those that it played keep their wins, losses and points, but the scorecards are deleted."
    if any(handover.team_id == team.id for handover in team.league.handovers):
        yield "The prizes that it has been handed stay on the ledger."


def _results_of(team: Team) -> str:
    """Such as "3 games and 1 bye". A game that is only drawn is no result, but an unplaced scorecard is."""
    games: set[tuple[int, int, str]] = set()
    byes = 0
    for week in team.league.weeks:
        games |= {
            (week.number, scorecard.round, scorecard.pair)
            for scorecard in week.scorecards
            if team.id in scorecard.sides.members and scorecard.contents["lines"]
        }
        for round_ in week.rounds:
            byes += team.id in round_.byes
            games |= {
                (week.number, round_.number, game.pair)
                for game in round_.all_games
                if team.id in game.sides.members and (game.ruling or game.fixed)
            }
    kinds = [counted(count, kind) for count, kind in ((len(games), "game"), (byes, "bye")) if count]
    return listed(kinds) if kinds else ""


def _forget(league: League, team: int) -> None:
    """Keep its opponents' results, and take it out of the lists of ids that no foreign key watches."""
    league.card_draws = _draws_without(league.card_draws, team)
    if (field := league.playoff_field) and field["teams"]:
        league.playoff_field = {**field, "teams": _without(field["teams"], team)}
    for week in league.weeks:
        week.card_draws = _draws_without(week.card_draws, team)
        week.checked_in = week.checked_in and _without(week.checked_in, team)
        night = Night(week)
        for round_ in week.rounds:
            round_.past_games = [*round_.past_games, *_finished_games(night, round_, team)]
            _forget_in_round(round_, team)
        for scorecard in week.all_scorecards:
            if team in (scorecard.partner_a, scorecard.partner_b):
                db.session.delete(scorecard)


def _finished_games(night: Night, round_: Round, team: int) -> Iterator[PastGame]:
    for game in round_.games:
        if team in game.sides.members and (result := night.result(game)):
            yield PastGame(game.sides, result, night.loners(game))


def _forget_in_round(round_: Round, team: int) -> None:
    if team in round_.seating.seated:
        seat(round_, round_.seating.without([team]))
        round_.draw = None
    round_.all_games = [game for game in round_.all_games if team not in game.sides.members]
    round_.present = round_.present and _without(round_.present, team)
    round_.absent = _without(round_.absent, team)


def _without(teams: list[int], team: int) -> list[int]:
    return [each for each in teams if each != team]


def _draws_without(draws: list[DrawnCards], team: int) -> list[DrawnCards]:
    return [draw for draw in draws if team not in draw["level"]]
