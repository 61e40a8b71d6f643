"""Seeding the playoffs. From then on the bracket follows the results by itself."""

from upcard.actions.activity import record
from upcard.actions.night.attendance import begin
from upcard.basics.refusals import Conflict, Invalid, NotYet
from upcard.basics.wording import listed
from upcard.state.playoffs import started
from upcard.state.season import Season
from upcard.storage.models import League


def seed(league: League, teams: list[int] | None, size: int | None, force: bool = False) -> None:
    """Seed the bracket. If a seed hangs on high card, the field is still saved, to say who must draw."""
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
    if tied := season.tied_for_seeds:
        groups = [f"{listed(sorted(names[team] for team in group))} are tied." for group in tied]
        message = f"A seed hangs on high card. {' '.join(groups)}"
        raise NotYet(message, code="level", fields={"level": groups, "teams": [sorted(g) for g in tied]})
    begin(league.playoff_week)
    league.seeds = season.seeding
    record(league, f"Seeded the playoffs with {len(league.seeds)} teams.")
