"""A league, with its teams and the calendar of its weeks."""

from upcard.basics.times import stamp
from upcard.state.lookups import slugs_around, teams_with_players
from upcard.storage.models import League
from upcard.storage.rules_json import write_rules

from . import View
from .teams import team_view


def league_view(league: League) -> View:
    previous, following = slugs_around(league)
    return {
        "slug": league.slug,
        "name": league.name,
        "timezone": league.timezone,
        "first_night": league.first_night.isoformat(),
        "start_time": league.start_time and f"{league.start_time:%H:%M}",
        "rules": write_rules(league.rules),
        "revision": league.revision,
        "current_week": league.current_week.number,
        "previous": previous,
        "next": following,
        "teams": [team_view(team) for team in teams_with_players(league)],
        "weeks": [
            {
                "number": week.number,
                "date": week.date.isoformat(),
                "start_time": week.starts and f"{week.starts:%H:%M}",
                "status": week.status,
                "playoff": week.playoff,
                "old_rules": week.status != "cancelled" and week.rules != league.rules,
                "begun": week.begun,
                "active_at": stamp(week.active_at),
                "closed_at": stamp(week.closed_at),
            }
            for week in league.weeks
        ],
    }
