from upcard.access.actors import Who
from upcard.actions.leagues import changing, reading
from upcard.actions.previews import Change
from upcard.actions.season import conduct

from .addresses import LEAGUE
from .routing import route
from .schemas.conduct import (
    ComplaintReceiptSchema,
    ConductSchema,
    NewComplaintSchema,
    NewDisqualificationSchema,
    WarningSchema,
)
from .views import View
from .views.conduct import conduct_view


@route(
    "POST",
    f"{LEAGUE}/complaints",
    Who.SCORER,
    body=NewComplaintSchema,
    answer=ComplaintReceiptSchema,
    status=201,
)
def complain(slug: str, body: View) -> View:
    """Tell the organizer, privately, of table talk or cheating."""
    with changing(slug) as league:
        conduct.complain(league, body["id"], body["about"], body["week"], body["text"])
    return {"id": body["id"]}


@route("GET", f"{LEAGUE}/conduct", Who.ORGANIZER, answer=ConductSchema)
def read_conduct(slug: str) -> View:
    """Each team's complaints and disqualifications, and whether it is due a warning."""
    with reading(slug) as league:
        return conduct_view(league)


@route("POST", f"{LEAGUE}/complaints/<number:complaint>/dismiss", Who.ORGANIZER, answer=ConductSchema)
def dismiss_complaint(slug: str, complaint: int) -> View:
    """Dismiss a complaint. It stays on record, but no longer counts toward a warning."""
    with changing(slug) as league:
        conduct.dismiss(league, complaint)
    return read_conduct(slug)


@route("POST", f"{LEAGUE}/warnings", Who.ORGANIZER, body=WarningSchema, answer=ConductSchema)
def warn(slug: str, body: View) -> View:
    """Note that the team has been warned, which answers its open complaints."""
    with changing(slug) as league:
        conduct.warn(league, body["team"])
    return read_conduct(slug)


@route(
    "POST", f"{LEAGUE}/disqualifications", Who.ORGANIZER, body=NewDisqualificationSchema, answer=ConductSchema
)
def disqualify(slug: str, body: View, change: Change) -> View:
    """Disqualify a team. It keeps playing and its results stand, but the prize passes down."""
    with change.making() as league:
        conduct.disqualify(league, body["team"], body["week"], body["season"])
    return read_conduct(slug)


@route("DELETE", f"{LEAGUE}/disqualifications/<number:disqualification>", Who.ORGANIZER, answer=ConductSchema)
def lift_disqualification(slug: str, disqualification: int, change: Change) -> View:
    """Make the team eligible again."""
    with change.making() as league:
        conduct.lift(league, disqualification)
    return read_conduct(slug)
