"""Changing a league's settings, and deleting it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import delete, select

from upcard.access.co_organizers import close_idle_accounts
from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid
from upcard.basics.wording import listed
from upcard.state.lookups import no_such_league
from upcard.storage.database import db, transaction
from upcard.storage.models import League, Seat
from upcard.storage.revisions import changed
from upcard_engine import Rules
from upcard_engine.reasons import counted

from .calendar import fit_weeks, has_results, results_of, weeks_lost
from .rejudging import rejudge

# These describe the season as a whole, so no week keeps an older copy.
SEASON_RULES = ("regular_weeks", "playoffs", "league_prize_goes_to", "league_prize", "partners", "best_weeks")


def rename(league: League, name: str) -> None:
    """Rename a league. Its slug stays, so printed passes and shared links go on working."""
    if name != league.name:
        record(league, f"Renamed {league.name} to {name}.")
        league.name = name


def set_timezone(league: League, timezone: str) -> None:
    if timezone != league.timezone:
        record(league, f"Changed the time zone from {league.timezone} to {timezone}.")
        league.timezone = timezone


def amended(rules: Rules, changes: Mapping[str, Any], where: str = "") -> Rules:
    """The rules with `changes`, unless nobody could play by them."""
    rules = replace(rules, **rules.implied(changes))
    if faults := rules.faults():
        fields = {"rules": {key: [why] for key, why in faults.items()}}
        raise Invalid(where + " ".join(faults.values()), fields=fields)
    return rules


def deletions(league: League, rules: Rules) -> list[str]:
    """The results that a season of another length has no room for."""
    return [
        f"{week.name.capitalize()} would be deleted for good, with its {results_of(week)}."
        for week in weeks_lost(league, rules)
        if has_results(week)
    ]


def weeks_behind(league: League, changes: Mapping[str, Any]) -> list[int]:
    """The played weeks that would keep their old rules, unless they are told to follow."""
    nightly = {key: value for key, value in changes.items() if key not in SEASON_RULES}
    lost = weeks_lost(league, replace(league.rules, **changes))
    played = (week for week in league.weeks if week not in lost and has_results(week))
    return [week.number for week in played if replace(week.rules, **nightly) != week.rules]


def touches_only_rules(league: League, changes: Mapping[str, Any], following: Collection[int]) -> bool:
    """Whether a change of rules leaves the calendar and the bracket's games as they are."""
    playoffs_follow = any(week.playoff and week.number in following for week in league.weeks)
    return not playoffs_follow and _length(amended(league.rules, changes)) == _length(league.rules)


def change_rules(
    league: League, changes: Mapping[str, Any], following: Collection[int], force: bool
) -> list[str]:
    """Change the rules of the weeks not yet played and those in `following`, and say what that does."""
    if unknown := set(following) - {week.number for week in league.weeks}:
        raise Invalid(f"{league.name} has no week {min(unknown)}.", code="unknown_week")
    changes = league.rules.implied(changes)
    was, rules = league.rules, amended(league.rules, changes)
    league.check_size(rules, len(league.teams))
    if rules.partners != was.partners and db.session.scalar(select(Seat.id).filter_by(league_id=league.id)):
        raise Conflict("Partners cannot change once a league has anyone in it.", code="has_players")
    if (lost := deletions(league, rules)) and not force:
        raise Conflict(" ".join(lost), code="has_results", fields={"deletions": lost})
    for week in filter(has_results, weeks_lost(league, rules)):
        record(league, f"Deleted {week.name} for good, with its {results_of(week)}.")
    league.rules = rules
    if _length(rules) != _length(was):
        fit_weeks(league)
    for key, value in changes.items():
        if value != getattr(was, key):
            rule, old = key.replace("_", " "), _worded(getattr(was, key))
            record(league, f"Changed “{rule}” from {old} to {_worded(value)}.")

    effects, followed = [], []
    for week in league.weeks:
        week.rules = replace(week.rules, **{key: getattr(rules, key) for key in SEASON_RULES})
        if not has_results(week):
            week.rules = rules
        elif week.number in following and replace(week.rules, **changes) != week.rules:
            effects += rejudge(week, amended(week.rules, changes, f"In {week.name}: "))
            followed.append(week.name)
    if followed:
        record(league, f"Applied the new rules to {listed(followed)}, already played.")
    return effects


def delete_league(slug: str, force: bool) -> None:
    with transaction():
        league = db.session.scalar(select(League).where(League.slug == slug).with_for_update())
        if league is None:
            raise no_such_league()
        if (played := sum(map(has_results, league.weeks))) and not force:
            message = (
                f"{league.name} has results from {counted(played, 'night')}, which would be lost for good."
            )
            raise Conflict(message, code="has_results")
        db.session.execute(delete(League).where(League.id == league.id))
        close_idle_accounts()
    changed.send(slug)


def _length(rules: Rules) -> tuple[int, bool]:
    return rules.regular_weeks, rules.playoffs


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return f"“{value}”"
    if isinstance(value, tuple):
        return counted(len(value), "prize")
    return "none" if value is None else str(value)
