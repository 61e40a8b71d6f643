"""Seeding the playoffs. From then on the bracket follows the results by itself."""

from collections.abc import Iterator

from upcard.activity import record
from upcard.night.attendance import begin
from upcard.night.notices import Notice, dismissal
from upcard.refusals import Conflict, Invalid, NotFound
from upcard.storage.models import League, Week
from upcard.wording import listed
from upcard_engine.bracket import rounds_needed
from upcard_engine.reasons import counted

from .season import Season


def playoff_week(league: League) -> Week:
    if league.playoff_week is None:
        raise NotFound(f"{league.name} has no playoffs.", code="no_playoffs")
    return league.playoff_week


def seed(league: League, teams: list[int] | None, size: int | None, force: bool = False) -> Conflict | None:
    """Seed, or say who must draw cards. The refusal is returned, so that the field asked for is saved."""
    if league.playoff_week is None:
        raise Conflict(f"{league.name} has no playoffs. Turn them on in its settings.", code="no_playoffs")
    league.playoff_week.check_open()
    league.check_teams(teams or ())
    if started(Season(league)) and not force:
        raise Conflict("A playoff hand has been entered, so the seeds stand.", code="playoffs_started")
    league.playoff_field = {"teams": None if teams is None else sorted(set(teams)), "size": size}
    season, names = Season(league), league.names
    if len(season.seeding) < 2:
        raise Invalid("Playoffs need at least two teams.", code="too_few_teams")
    if level := season.level_for_seeds:
        groups = [f"{listed(sorted(names[team] for team in group))} are level." for group in level]
        message = f"A seed hangs on a card draw. {' '.join(groups)}"
        return Conflict(message, code="level", fields={"level": groups, "teams": [sorted(g) for g in level]})
    begin(league.playoff_week)
    league.seeds = season.seeding
    record(league, f"Seeded the playoffs with {len(league.seeds)} teams.")
    return None


def started(season: Season) -> bool:
    night = season.night(playoff_week(season.league))
    return any(
        table.has_lines or (table.game.ruling and not table.game.ruling.forfeit) for table in night.tables
    )


def warnings(season: Season) -> Iterator[str]:
    week = playoff_week(season.league)
    teams = len(season.league.seeds or season.seeding)
    needed, usual = rounds_needed(teams), week.rules.games_per_night
    if teams and needed > usual:
        yield (
            f"{teams} teams need {needed} rounds, and a night has {counted(usual, 'game')}. "
            f"The top {2**usual} would fit."
        )
    if still_open := [
        str(night.week.number) for night in season.regular_nights if night.week.status == "open"
    ]:
        weeks = f"Week {still_open[0]} is" if len(still_open) == 1 else f"Weeks {listed(still_open)} are"
        yield f"{weeks} still open, so the seeds could change."


def seeds_changed(season: Season) -> list[Notice]:
    """A correction never reseeds by itself."""
    league, week = season.league, playoff_week(season.league)
    if (
        not league.seeds
        or week.status != "open"
        or (season.seeding == league.seeds and not season.level_for_seeds)
    ):
        return []
    key = f"seeds_changed:{hash(tuple(season.seeding))}"
    remedy = (
        "Play has begun, so the bracket stands."
        if started(season)
        else "Seed the playoffs again to follow it."
    )
    message = f"The seeds no longer match the standings, or who is here. {remedy}"
    notice = Notice(key, message, choices=(dismissal(week, key, "Keep the bracket"),))
    return [] if key in week.dismissed else [notice]
