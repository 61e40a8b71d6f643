"""A team leaves the league, and keeps what it has played."""

from collections.abc import Iterator

from upcard.actions.activity import record
from upcard.actions.night.rulings import rule_forfeit
from upcard.actions.night.seating import seat
from upcard.basics.refusals import Conflict
from upcard.state.night import Night
from upcard.state.roster import has_played_since, undone_withdrawal
from upcard.state.season import Season
from upcard.storage.models import Team, Week
from upcard_engine.reasons import counted


def withdraw(team: Team, week: Week | None, forfeit: bool = False) -> list[str]:
    """Withdraw a team from a week on, even in mid-night, and say what that does.

    With no week: from the current one or, if it was brought back and has not played since, as it was before.
    With `forfeit` it loses its unfinished games.
    """
    league, missed = team.league, _games_missed(team)
    as_before = undone_withdrawal(team)
    week = week or league.week(as_before)
    only_missed = week.status == "closed" and not has_played_since(team, week.number)
    if week.number != as_before and not only_missed:
        week.check_open()
    team.withdrawn_week = week.number
    record(league, f"Withdrew {team.name} as of {week.name}.")
    effects: list[str] = []
    for later in league.weeks:
        if later.status == "open" and later.number >= week.number:
            effects += _leave_the_night(team, Night(later), forfeit)
    return effects + _missed_instead_of(team, missed)


def take_back_withdrawal(team: Team) -> list[str]:
    """Bring a team back, and say what that does. The nights that it was away count as missed."""
    _check_withdrawn(team)
    missed = _games_missed(team)
    team.was_withdrawn_week, team.withdrawn_week, team.gives_up_prizes = team.withdrawn_week, None, None
    record(team.league, f"Brought {team.name} back into the league.")
    return _missed_instead_of(team, missed)


def decide_prizes(team: Team, pass_down: bool) -> None:
    """Say whether a team that has withdrawn can still win the league's prize, or the night that it left."""
    _check_withdrawn(team)
    team.gives_up_prizes = pass_down
    fate = "pass down" if pass_down else "stay with it"
    record(team.league, f"Decided that prizes won by {team.name}, which has withdrawn, {fate}.")


def _check_withdrawn(team: Team) -> None:
    if team.withdrawn_week is None:
        raise Conflict(f"{team.name} has not withdrawn.", code="not_withdrawn")


def _games_missed(team: Team) -> int:
    return Season(team.league).standings.records[team.id].missed


def _missed_instead_of(team: Team, before: int) -> list[str]:
    more = _games_missed(team) - before
    if more > 0:
        games = counted(more, "game")
        return [f"{team.name} would lose the {games} that it missed. Withdrawing it again undoes that."]
    return [f"{team.name} would no longer lose the {counted(-more, 'game')} that it missed."] if more else []


def _leave_the_night(team: Team, night: Night, forfeit: bool) -> Iterator[str]:
    """Forfeit a team's unfinished games, or else take those that nobody has scored out of the draw.

    The organizer is then asked about the opponent.
    If its table was only offline, the scorecard makes the game again when it arrives.
    """
    unfinished = [game for game in night.games if team.id in game.sides.members and not night.result(game)]
    for game in unfinished:
        round_ = game.round
        if forfeit:
            rule_forfeit(game, "a" if team.id in game.sides.a else "b", "They withdrew.", left=team.id)
            yield f"{team.name} would forfeit {game.title}. To undo that, remove the game's ruling."
        elif not night.week.playoff and not any(
            scorecard.contents["lines"] for scorecard in night.scorecards_of(game)
        ):
            seat(round_, round_.seating.without([team.id]))
            round_.draw = None
