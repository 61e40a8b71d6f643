"""Starting a league."""

import re
import unicodedata
from datetime import date, timedelta
from itertools import count

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from upcard.activity import record
from upcard.storage.database import db, transaction
from upcard.storage.models import League, Week
from upcard.storage.revisions import next_revision
from upcard.times import now
from upcard_engine import Rules

SLUG_LENGTH = 48


def found_league(name: str, first_night: date, timezone: str, rules: Rules) -> str:
    """Create a league with all its weeks, and give its slug."""
    while True:
        slug = _free_slug(name)
        try:
            with transaction():
                db.session.add(
                    league := League(slug=slug, name=name, first_night=first_night, timezone=timezone)
                )
                league.rules, league.revision = rules, next_revision(0, now())
                league.weeks = [
                    Week(
                        number=n,
                        date=first_night + timedelta(weeks=n - 1),
                        playoff=n > rules.regular_weeks,
                        rules=rules,
                    )
                    for n in range(1, rules.regular_weeks + rules.playoffs + 1)
                ]
                db.session.flush()
                record(league, f"Set up {name}.")
        except IntegrityError:
            if _free_slug(name) == slug:  # otherwise another request took the slug first
                raise
        else:
            return slug


def _free_slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().replace("'", "")
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:SLUG_LENGTH].strip("-") or "league"
    taken = set(db.session.scalars(select(League.slug).where(League.slug.startswith(stem))))
    return next(slug for n in count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
