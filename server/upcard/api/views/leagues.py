"""A league, with its teams and the calendar of its weeks."""

from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from upcard.basics.times import stamp
from upcard.storage.database import db
from upcard.storage.models import League, Team

from . import View
from .teams import team_view


def league_view(league: League) -> View:
    previous = db.session.scalar(select(League.slug).where(League.id == league.previous_id))
    following = select(League.slug).where(League.previous_id == league.id).order_by(League.id.desc())
    teams = select(Team).where(Team.league_id == league.id).options(selectinload(Team.players))
    return {
        "slug": league.slug,
        "name": league.name,
        "timezone": league.timezone,
        "first_night": league.first_night.isoformat(),
        "rules": asdict(league.rules),
        "revision": league.revision,
        "current_week": league.current_week.number,
        "previous": previous,
        "next": db.session.scalar(following),
        "teams": [team_view(team) for team in db.session.scalars(teams.order_by(Team.id))],
        "weeks": [
            {
                "number": week.number,
                "date": week.date.isoformat(),
                "status": week.status,
                "playoff": week.playoff,
                "begun": week.begun,
                "active_at": stamp(week.active_at),
                "closed_at": stamp(week.closed_at),
            }
            for week in league.weeks
        ],
    }
