from upcard.access import owner, passwords
from upcard.access.actors import Actor, Who, current_actor
from upcard.access.address import unseen_move
from upcard.access.tokens import revoke_token, token_holder
from upcard.basics.settings import current_settings

from .addresses import API
from .browsers import device_label, forget_sign_in, guessing_a_password, keep_signed_in
from .guard import identify
from .routing import route
from .schemas.access import PasswordChangeSchema, SessionSchema, SetupSchema, SignInSchema
from .views import View

SESSION = f"{API}/session"


@route("GET", SESSION, Who.ANYONE, answer=SessionSchema)
def read_session() -> View:
    """Who is signed in, and whether the install has an owner yet."""
    return _session(identify())


@route("POST", SESSION, Who.ANYONE, body=SignInSchema, answer=SessionSchema)
def sign_in(body: View) -> View:
    """Sign in. The answer sets a cookie; writes that use it must send the header `X-Upcard: 1`."""
    with guessing_a_password():
        return signed_in(passwords.sign_in(body["name"], body["password"], device_label()))


@route("DELETE", SESSION, Who.ANYONE, answer=SessionSchema)
def sign_out() -> View:
    """End this browser's sign-in."""
    actor = identify()
    if actor and actor.organizer_id and actor.token_id:
        revoke_token(actor.token_id)
    forget_sign_in()
    return _session(None)


@route("POST", f"{API}/setup", Who.ANYONE, body=SetupSchema, answer=SessionSchema)
def choose_owners_password(body: View) -> View:
    """Choose the owner's password. `secret` is from the console's link, or is UPCARD_SETUP_CODE."""
    with guessing_a_password():
        return signed_in(owner.choose_password(**body, device=device_label()))


@route("PUT", f"{API}/password", Who.ORGANIZER, body=PasswordChangeSchema, answer=SessionSchema)
def change_password(body: View) -> View:
    """Change your own password, which signs out your other browsers."""
    organizer_id = current_actor().organizer_id
    with guessing_a_password():
        return signed_in(
            passwords.change_password(organizer_id, body["current"], body["password"], device_label())
        )


def signed_in(token: str) -> View:
    keep_signed_in(token)
    return _session(token_holder(token))


def _session(actor: Actor | None) -> View:
    organizer = actor if actor and actor.may(Who.ORGANIZER, None) else None
    move = unseen_move() if organizer else None
    return {
        "signed_in": organizer is not None,
        "owner": organizer is not None and organizer.role is Who.OWNER,
        "name": organizer.name if organizer else None,
        "leagues": sorted(organizer.leagues) if organizer and organizer.leagues is not None else None,
        "needs_setup": owner.needs_setup(),
        "moved": move._asdict() if move else None,
        "disk_is_temporary": organizer is not None and current_settings().disk_is_temporary,
    }
