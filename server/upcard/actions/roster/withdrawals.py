"""A team leaves the league, and keeps what it has played."""

from upcard.actions.activity import record
from upcard.actions.night.rulings import rule_forfeit
from upcard.actions.night.seating import seat
from upcard.basics.refusals import Conflict
from upcard.state.night import Night
from upcard.storage.models import Team, Week


def withdraw(team: Team, week: Week, forfeit: bool = False) -> None:
    """Withdraw a team from this week on, even in mid-night. With `forfeit` it loses its unfinished games."""
    week.check_open()
    team.withdrawn_week = week.number
    record(team.league, f"Withdrew {team.name} from week {week.number} on.")
    for later in team.league.weeks:
        if later.status == "open" and later.number >= week.number:
            _leave_the_night(team, Night(later), forfeit)


def take_back_withdrawal(team: Team) -> None:
    """Bring a team back. The nights that it was away count as missed."""
    if team.withdrawn_week is None:
        raise Conflict(f"{team.name} has not withdrawn.", code="not_withdrawn")
    team.withdrawn_week = None
    record(team.league, f"Brought {team.name} back into the league.")


def _leave_the_night(team: Team, night: Night, forfeit: bool) -> None:
    """Forfeit a team's unfinished games, or else take those that nobody has scored out of the draw.

    The organizer is then asked about the opponent.
    If its table was only offline, the scorecard makes the game again when it arrives.
    """
    unfinished = [
        game for game in night.games if team.id in (game.team_a, game.team_b) and not night.result(game)
    ]
    for game in unfinished:
        round_ = game.round
        if forfeit:
            rule_forfeit(game, "a" if game.team_a == team.id else "b", "The team withdrew.")
        elif not night.week.playoff and not any(card.contents["lines"] for card in night.cards_of(game)):
            seat(round_, round_.seating.without([team.id]))
            round_.draw = None
