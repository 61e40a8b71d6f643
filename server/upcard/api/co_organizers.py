from upcard.access.actors import Who
from upcard.access.co_organizers import co_organizers_of, invitations_to, open_invitation
from upcard.actions import co_organizers
from upcard.actions.leagues import changing, reading
from upcard.basics.page_addresses import invitation_page
from upcard.basics.times import stamp
from upcard.storage.models import Link

from .addresses import API, LEAGUE
from .browsers import device_label, guessing_a_password, site
from .routing import route
from .schemas.access import (
    CoOrganizersSchema,
    InvitedSchema,
    JoiningSchema,
    NamedSchema,
    NewInvitationSchema,
    SecretSchema,
    SessionSchema,
)
from .schemas.fields import NothingSchema
from .session import signed_in
from .views import View
from .views.passes import qr_data_uri

ORGANIZERS, INVITATIONS = f"{LEAGUE}/organizers", f"{LEAGUE}/invitations"


@route("GET", ORGANIZERS, Who.OWNER, answer=CoOrganizersSchema)
def list_co_organizers(slug: str) -> View:
    """A league's co-organizers, and the invitations that are still open."""
    with reading(slug) as league:
        return {
            "organizers": [{"id": each.id, "name": each.name} for each in co_organizers_of(league)],
            "invitations": [_invitation(link) for link in invitations_to(league)],
        }


@route("DELETE", f"{ORGANIZERS}/<number:organizer_id>", Who.OWNER, answer=NothingSchema)
def remove_co_organizer(slug: str, organizer_id: int) -> View:
    """Remove a co-organizer from this league at once. What they did stays in the activity log."""
    with changing(slug) as league:
        co_organizers.remove_co_organizer(league, organizer_id)
    return {}


@route("POST", INVITATIONS, Who.OWNER, body=NamedSchema, answer=NewInvitationSchema, status=201)
def invite(slug: str, body: View) -> View:
    """A link that makes one person a co-organizer of this league. It is shown only now."""
    with changing(slug) as league:
        link, secret = co_organizers.invite(league, body["name"])
        url = invitation_page(site(), secret)
        return {**_invitation(link), "url": url, "qr": qr_data_uri(url)}


@route("DELETE", f"{INVITATIONS}/<number:invitation_id>", Who.OWNER, answer=NothingSchema)
def cancel_invitation(slug: str, invitation_id: int) -> View:
    """Cancel an invitation, so that its link stops working."""
    with changing(slug) as league:
        co_organizers.cancel_invitation(league, invitation_id)
    return {}


@route("POST", f"{API}/invitations/open", Who.ANYONE, body=SecretSchema, answer=InvitedSchema)
def read_invitation(body: View) -> View:
    """Whom a link invites, and to what. It is a POST to keep the secret out of logs."""
    link, league = open_invitation(body["secret"])
    return {"name": link.name, "league": league.name, "slug": league.slug}


@route("POST", f"{API}/invitations/accept", Who.ANYONE, body=JoiningSchema, answer=SessionSchema)
def accept_invitation(body: View) -> View:
    """Choose a name and password, or give those that you have, and sign in."""
    with guessing_a_password():
        return signed_in(co_organizers.accept_invitation(**body, device=device_label()))


def _invitation(link: Link) -> View:
    return {"id": link.id, "name": link.name, "expires_at": stamp(link.expires_at)}
