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
    latest = max((card.received_at for card in _strays(week)), default=None)
    return latest + A_NIGHT if latest and not week.begun else None


def clear_expired_strays(week: Week) -> None:
    if (expiry := strays_expire_at(week)) and expiry <= now():
        clear_strays(week)


def clear_strays(week: Week) -> None:
    """Take away the games and byes that only strays made. Their scorecards count again if they change."""
    strays = _strays(week)
    week.dismissed = [*week.dismissed, *map(clash_key, strays)]
    meant = {(card.round, card.pair) for card in week.cards if card not in strays}
    stray_seats = {(card.round, card.pair) for card in strays} - meant
    for round_ in week.rounds:
        by_card = [game for game in round_.games if game.made_by_card and not game.ruling]
        teams = {game.team_a for game in by_card if (round_.number, game.pair) in stray_seats}
        teams |= {team for team in round_.byes_by_card if (round_.number, Sides((team,)).key) in stray_seats}
        if teams:
            seat(round_, round_.seating.without(teams))


def _strays(week: Week) -> list[Scorecard]:
    day_begins = datetime.combine(week.date, DAY_TURNS_AT, ZoneInfo(week.league.timezone))
    early = [card for card in week.cards if card.received_at < day_begins]
    if any(card.contents["lines"] for card in early):
        return []
    return [card for card in early if clash_key(card) not in week.dismissed]
