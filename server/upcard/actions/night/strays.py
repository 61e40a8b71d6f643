"""Stray taps: a phone that picks an opponent, or the joker, for a night that has not come."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from upcard.basics.times import now
from upcard.state.unplaced import clash_key
from upcard.storage.models import Scorecard, Week
from upcard_engine import Sides

from .seating import seat

DAY_TURNS_AT = time(5)  # a night that runs past midnight is still that night
A_NIGHT = timedelta(hours=6)


def strays_expire_at(week: Week) -> datetime | None:
    """A league may play a night early, so a tap is a stray only once no hand has followed it."""
    latest = max((scorecard.received_at for scorecard in _strays(week)), default=None)
    return latest + A_NIGHT if latest and not week.begun else None


def clear_expired_strays(week: Week) -> None:
    if (expiry := strays_expire_at(week)) and expiry <= now():
        clear_strays(week)


def clear_strays(week: Week) -> None:
    """Take away the games and byes that only strays made. Their scorecards count again if they change."""
    strays = _strays(week)
    week.dismissed = [*week.dismissed, *map(clash_key, strays)]
    meant = {(scorecard.round, scorecard.pair) for scorecard in week.scorecards if scorecard not in strays}
    stray_seats = {(scorecard.round, scorecard.pair) for scorecard in strays} - meant
    for round_ in week.rounds:
        by_scorecard = [game for game in round_.games if game.made_by_card and not game.ruling]
        teams = {game.team_a for game in by_scorecard if (round_.number, game.pair) in stray_seats}
        teams |= {
            team for team in round_.byes_by_scorecard if (round_.number, Sides((team,)).key) in stray_seats
        }
        if teams:
            seat(round_, round_.seating.without(teams))


def _strays(week: Week) -> list[Scorecard]:
    day_begins = datetime.combine(week.date, DAY_TURNS_AT, ZoneInfo(week.league.timezone))
    early = [scorecard for scorecard in week.scorecards if scorecard.received_at < day_begins]
    if any(scorecard.contents["lines"] for scorecard in early):
        return []
    return [scorecard for scorecard in early if clash_key(scorecard) not in week.dismissed]
