"""Moving, skipping and canceling nights, and changing how many there are."""

from collections.abc import Iterator
from datetime import date, time, timedelta

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict
from upcard.basics.times import now
from upcard.state.week_names import day_name
from upcard.storage.database import db
from upcard.storage.models import League, Week
from upcard_engine import Rules
from upcard_engine.reasons import counted

A_WEEK = timedelta(weeks=1)


def has_results(week: Week) -> bool:
    return any(scorecard.contents["lines"] for scorecard in week.scorecards) or any(
        round_.begun for round_ in week.rounds
    )


def results_of(week: Week) -> str:
    """What a week holds, in words."""
    games = sum(len(round_.games) for round_ in week.rounds)
    return counted(games, "game") if games else "byes or scorecards"


def move(week: Week, day: date, later_weeks_follow: bool = False) -> None:
    league, shift = week.league, day - week.date
    later = [other for other in league.weeks if other.number > week.number]
    if later_weeks_follow and (played := next((w for w in later if w.status == "closed"), None)):
        raise Conflict(f"Week {played.number} has been played, so it cannot move too.", code="week_closed")
    for moving in [week, *later] if later_weeks_follow else [week]:
        moving.date += shift
    _check_order(week)
    league.first_night = league.weeks[0].date
    league.calendar_edition += 1
    others = ", and the later nights with it" if later_weeks_follow and later else ""
    record(league, f"Moved {week.name} to {day_name(day)}{others}.")


def set_start_time(league: League, start: time | None) -> None:
    if start != league.start_time:
        league.start_time = start
        record(league, f"Set the nights to start at {start:%H:%M}." if start else "Cleared the start time.")


def set_own_start_time(week: Week, start: time | None) -> None:
    """Give one night its own start. With none, or the league's, it follows the league's."""
    own = None if start == week.league.start_time else start
    if own != week.start_time:
        week.start_time = own
        record(week.league, f"Set {week.name} to start at {f'{own:%H:%M}' if own else 'the usual time'}.")


def skip(week: Week) -> None:
    """Put this night, and every later one, off by a week."""
    week.check_open()
    move(week, week.date + A_WEEK, later_weeks_follow=True)


def cancel(week: Week, force: bool) -> list[str]:
    """Cancel a night, and say what that does. Whatever was played is kept, but counts for nobody."""
    week.check_open()
    warnings = []
    if has_results(week):
        warnings.append(
            f"{week.name.capitalize()} has {results_of(week)}, which would count for nobody "
            "until the night is restored. To keep what was played, end the night early instead."
        )
    if warnings and not force:
        raise Conflict(warnings[0], code="has_results")
    if week.playoff:
        warnings.append("There would be no playoff champion, unless the night is restored.")
        if week.league.rules.league_prize_goes_to == "playoffs":
            warnings.append("The league's prize would go to nobody, until you give it to the season winner.")
    week.status = "cancelled"
    week.league.calendar_edition += 1
    record(week.league, f"Canceled {week.name}.")
    return warnings


def restore(week: Week) -> None:
    if week.status != "cancelled":
        raise Conflict(f"{week.name.capitalize()} is not canceled.", code="not_cancelled")
    _check_order(week)
    week.status = "open"
    week.league.calendar_edition += 1
    if has_results(week):
        week.active_at = now()
    record(week.league, f"Restored {week.name}.")


def weeks_lost(league: League, rules: Rules) -> list[Week]:
    """The weeks that a season under `rules` has no place for: past its end, or of the other kind."""
    kinds = dict(_plan(rules))
    return [week for week in league.weeks if kinds.get(week.number) is not week.playoff]


def fit_weeks(league: League) -> None:
    """Give the league the weeks that its rules ask for, a week apart unless their dates are already set."""
    dates = {week.number: week.date for week in league.weeks}
    for week in weeks_lost(league, league.rules):
        if week.playoff:
            league.seeds, league.playoff_field = [], None
        league.weeks.remove(week)
    db.session.flush()  # their numbers are about to be used again
    kept, day = {week.number for week in league.weeks}, league.first_night - A_WEEK
    for number, playoff in _plan(league.rules):
        day = dates.get(number, day + A_WEEK)
        if number not in kept:
            league.weeks.append(Week(number=number, date=day, playoff=playoff, rules=league.rules))
    db.session.flush()


def _plan(rules: Rules) -> Iterator[tuple[int, bool]]:
    for number in range(1, rules.regular_weeks + rules.playoffs + 1):
        yield number, number > rules.regular_weeks


def _check_order(week: Week) -> None:
    """Refuse a week that overtakes another, since phones find tonight by the date. Two may share a day."""
    for other in week.league.weeks:
        earlier = other.number < week.number
        if other.status != "cancelled" and (other.date > week.date if earlier else other.date < week.date):
            side = "before" if earlier else "after"
            clash = f"{day_name(week.date)} is {side} {other.name}, on {day_name(other.date)}."
            raise Conflict(f"{clash} Nights stay in order.", code="out_of_order")
