"""Letting a request in, or not."""

from flask import g, request

from upcard.access.actors import Actor, Who
from upcard.access.passes import PASS_PREFIX, pass_holder
from upcard.access.tokens import token_holder
from upcard.refusals import Forbidden, Unauthorized


def admit(who: Who, slug: str | None) -> None:
    if who is Who.ANYONE:
        return
    actor = _identify()
    if actor is None:
        raise Unauthorized("This needs a pass or a sign-in that is still good.")
    if not actor.may(who, slug):
        raise Forbidden("Your pass or sign-in does not allow this.")
    g.actor = actor


def _identify() -> Actor | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.isprintable():
        return None
    return pass_holder(token) if token.startswith(PASS_PREFIX) else token_holder(token)
