from flask import Response

from upcard.access.actors import Who, current_actor
from upcard.access.passes import redeem
from upcard.actions import passes
from upcard.actions.leagues import changing, current_revision, reading
from upcard.basics.page_addresses import league_page

from .addresses import API, LEAGUE
from .browsers import guessing_a_code, site
from .routing import route
from .schemas.access import (
    BearerSchema,
    CodeSchema,
    HeldPassSchema,
    NewPassSchema,
    PassesSchema,
    PassSchema,
)
from .schemas.fields import NothingSchema
from .views import View
from .views.passes import pass_view, passes_view, qr_svg

PASSES = f"{LEAGUE}/passes"
PASS = f"{PASSES}/<number:pass_id>"


@route("GET", PASSES, Who.ORGANIZER, answer=PassesSchema)
def list_passes(slug: str) -> View:
    """Every pass that works, oldest first."""
    with reading(slug) as league:
        return passes_view(league.passes)


@route("POST", PASSES, Who.ORGANIZER, body=NewPassSchema, answer=PassSchema, status=201)
def create_pass(slug: str, body: View) -> View:
    """Make a pass. It writes scorecards only, and with `team` only for that team's games."""
    with changing(slug) as league:
        return pass_view(passes.issue_pass(league, body["team"]), site())


@route("POST", f"{PASSES}/sheet", Who.ORGANIZER, answer=PassesSchema)
def complete_sheet(slug: str) -> View:
    """One pass for each team and one for the room, making those that are missing."""
    with changing(slug) as league:
        return passes_view(passes.complete_sheet(league))


@route("POST", f"{PASSES}/reissue", Who.ORGANIZER, answer=PassesSchema)
def reissue_passes(slug: str) -> View:
    """Revoke every pass, and make a new sheet of them."""
    with changing(slug) as league:
        passes.revoke_all(league)
        return passes_view(passes.complete_sheet(league))


@route("DELETE", PASS, Who.ORGANIZER, answer=NothingSchema)
def revoke_pass(slug: str, pass_id: int) -> View:
    """Revoke a pass. Phones that hold it keep their scorecards, and send them once they have another."""
    with changing(slug) as league:
        passes.revoke_pass(league, pass_id)
    return {}


@route("POST", f"{PASS}/reissue", Who.ORGANIZER, answer=PassSchema, status=201)
def reissue_pass(slug: str, pass_id: int) -> View:
    """Revoke a pass and make another for the same team."""
    with changing(slug) as league:
        team_id = passes.revoke_pass(league, pass_id).team_id
        return pass_view(passes.issue_pass(league, team_id), site())


@route("POST", f"{API}/passes/redeem", Who.ANYONE, body=CodeSchema, answer=BearerSchema)
def redeem_code(body: View) -> View:
    """Trade a pass's typed code for its token."""
    with guessing_a_code():
        return {"token": redeem(body["code"])}


@route("GET", f"{API}/pass", Who.SCORER, answer=HeldPassSchema)
def read_pass() -> View:
    """What the pass in hand is good for."""
    actor = current_actor()
    return {"league": min(actor.leagues or (), default=None), "team": actor.team}


@route("GET", f"{LEAGUE}/qr.svg", Who.ANYONE, answer="image/svg+xml")
def read_qr_code(slug: str) -> Response:
    """The address of the league's public page, as a QR code."""
    current_revision(slug)  # a 404 unless the league exists
    return Response(qr_svg(league_page(site(), slug)), mimetype="image/svg+xml")
