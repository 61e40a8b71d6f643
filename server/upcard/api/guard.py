"""Letting a request in, or not."""

from flask import g, request

from upcard.access.actors import Actor, Who
from upcard.access.passes import PASS_PREFIX, pass_holder
from upcard.access.tokens import token_holder
from upcard.basics.refusals import Forbidden, Unauthorized

SIGN_IN_COOKIE = "upcard_sign_in"
# A page on another site cannot add a header without CORS, which Upcard never grants.
OWN_PAGE_HEADER = "X-Upcard"


def admit(who: Who, slug: str | None) -> None:
    if request.method not in ("GET", "HEAD"):
        _refuse_other_sites()
    if who is Who.ANYONE:
        return
    actor = identify()
    if actor is None:
        raise Unauthorized("This needs a pass or a sign-in that is still good.")
    if not actor.may(who, slug):
        raise Forbidden("Your pass or sign-in does not allow this.")
    g.actor = actor


def identify() -> Actor | None:
    """Who is calling. A token outranks the cookie, so a revoked pass fails on the organizer's phone too."""
    token = _bearer_token()
    if token is None:
        cookie = request.cookies.get(SIGN_IN_COOKIE)
        return token_holder(cookie) if cookie else None
    if not token.isprintable():
        return None
    return pass_holder(token) if token.startswith(PASS_PREFIX) else token_holder(token)


def _bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _refuse_other_sites() -> None:
    """Refuse a browser's write that lacks our header, since any site can make a browser post a form here."""
    if OWN_PAGE_HEADER in request.headers or _bearer_token() is not None:
        return
    if SIGN_IN_COOKIE in request.cookies or "Origin" in request.headers:
        raise Forbidden(f"A browser must send the header {OWN_PAGE_HEADER} with a write.", code="cross_site")
