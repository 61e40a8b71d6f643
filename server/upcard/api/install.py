from upcard.access import address, tokens
from upcard.access.actors import Who, current_actor
from upcard.access.letting_in import let_phones_in
from upcard.access.network import LOOPBACK
from upcard.basics.refusals import Conflict
from upcard.basics.settings import current_settings
from upcard.basics.times import stamp

from .addresses import API
from .browsers import site
from .first_phone import first_phone, forget_first_phone
from .routing import route
from .schemas.access import (
    AddressSchema,
    BearerSchema,
    MachineAddressSchema,
    NamedSchema,
    PublicAddressSchema,
    TokensSchema,
)
from .schemas.fields import NothingSchema
from .views import View

TOKENS, ADDRESS = f"{API}/tokens", f"{API}/address"


@route("GET", TOKENS, Who.OWNER, answer=TokensSchema)
def list_tokens() -> View:
    """Every script's token and every signed-in browser."""
    listed = [
        {
            "id": token.id,
            "label": token.label,
            "organizer": token.name,
            "created_at": stamp(token.created_at),
            "current": token.id == current_actor().token_id,
        }
        for token in tokens.list_tokens()
    ]
    return {"tokens": listed}


@route("POST", TOKENS, Who.OWNER, body=NamedSchema, answer=BearerSchema, status=201)
def create_token(body: View) -> View:
    """A token with the owner's rights. It is shown only now."""
    return {"token": tokens.issue_token(body["name"])}


@route("DELETE", f"{TOKENS}/<number:token_id>", Who.OWNER, answer=NothingSchema)
def revoke_token(token_id: int) -> View:
    """Revoke a token, or sign a browser out."""
    tokens.revoke_token(token_id)
    return {}


@route("GET", ADDRESS, Who.OWNER, answer=AddressSchema)
def read_address() -> View:
    """The address that passes, invitations and QR codes hold."""
    return _address()


@route("PUT", ADDRESS, Who.OWNER, body=PublicAddressSchema, answer=AddressSchema)
def set_address(body: View) -> View:
    """Set the public address. With null, Upcard goes by the one that it is opened at."""
    address.set_public_address(body["public_address"])
    return _address()


@route("POST", f"{ADDRESS}/accept", Who.OWNER, answer=AddressSchema)
def accept_new_address() -> View:
    """Take the machine's new address as its usual one, which ends the warning."""
    address.accept_move()
    return _address()


@route("PUT", f"{ADDRESS}/machine", Who.OWNER, body=MachineAddressSchema, answer=AddressSchema)
def choose_machine_address(body: View) -> View:
    """Choose which of a laptop's `networks` phones are on. It takes the place of a public address."""
    address.choose_machine_address(body["address"])
    forget_first_phone()
    return _address()


@route("POST", f"{ADDRESS}/phones", Who.OWNER, answer=AddressSchema)
def admit_phones() -> View:
    """Have `upcard start` let phones in. It restarts the server within seconds."""
    if not current_settings().by_start:
        raise Conflict("This server was not started by `upcard start`. Give `upcard serve` --host 0.0.0.0.")
    let_phones_in(current_settings(), True)
    return _address()


def _address() -> View:
    settings = current_settings()
    offered = address.addresses_on_offer(*settings.listening) if settings.listening else {}
    kept_out = settings.listening is not None and settings.listening[0] in LOOPBACK
    return {
        "public_address": address.public_address(),
        "in_use": site(),
        "networks": [{"address": key, "kind": each.kind, "name": each.name} for key, each in offered.items()],
        "first_phone": first_phone(),
        "can_let_phones_in": settings.by_start and kept_out,
    }
