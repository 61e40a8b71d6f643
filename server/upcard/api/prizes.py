from dataclasses import asdict

from upcard.access.actors import Who
from upcard.actions.leagues import changing, reading
from upcard.actions.season import prizes
from upcard.basics.times import stamp
from upcard.state.prize_notices import undecided
from upcard.state.prizes import ledger
from upcard.state.season import Season

from .addresses import LEAGUE
from .routing import route
from .schemas.prizes import LedgerSchema
from .views import View
from .views.notices import notice_view

HANDOVER = f"{LEAGUE}/prizes/<slug:prize>/handover"


@route("GET", f"{LEAGUE}/prizes", Who.ORGANIZER, answer=LedgerSchema)
def read_prizes(slug: str) -> View:
    """Every prize won so far and whether it has been handed over, and those that wait for a decision."""
    with reading(slug) as league:
        season = Season(league)
        return {
            "prizes": [{**asdict(prize), "handed_at": stamp(prize.handed_at)} for prize in ledger(season)],
            "undecided": [
                {**notice_view(week, notice), "week": week.number} for week, notice in undecided(season)
            ],
        }


@route("PUT", HANDOVER, Who.ORGANIZER, answer=LedgerSchema)
def hand_over(slug: str, prize: str) -> View:
    """Mark a prize as handed over, by its key."""
    with changing(slug) as league:
        prizes.hand_over(league, prize)
    return read_prizes(slug)


@route("DELETE", HANDOVER, Who.ORGANIZER, answer=LedgerSchema)
def uncheck(slug: str, prize: str) -> View:
    """Uncheck a prize that was not handed over after all, or has been given back."""
    with changing(slug) as league:
        prizes.uncheck(league, prize)
    return read_prizes(slug)
