from flask import request
from flask_smorest import Blueprint

from upcard.access import address, tokens
from upcard.access.actors import Who, current_actor
from upcard.basics.times import stamp

from .addresses import API
from .routing import route
from .schemas.access import (
    AddressSchema,
    BearerSchema,
    NamedSchema,
    PublicAddressSchema,
    TokensSchema,
)
from .schemas.fields import NothingSchema
from .views import View

blueprint = Blueprint("install", __name__)
TOKENS, ADDRESS = f"{API}/tokens", f"{API}/address"


@route(blueprint, "GET", TOKENS, Who.OWNER, answer=TokensSchema)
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


@route(blueprint, "POST", TOKENS, Who.OWNER, body=NamedSchema, answer=BearerSchema, status=201)
def create_token(body: View) -> View:
    """A token with the owner's rights. It is shown only now."""
    return {"token": tokens.issue_token(body["name"])}


@route(blueprint, "DELETE", f"{TOKENS}/<number:token_id>", Who.OWNER, answer=NothingSchema)
def revoke_token(token_id: int) -> View:
    """Revoke a token, or sign a browser out."""
    tokens.revoke_token(token_id)
    return {}


@route(blueprint, "GET", ADDRESS, Who.OWNER, answer=AddressSchema)
def read_address() -> View:
    """The address that passes, invitations and QR codes hold."""
    return _address()


@route(blueprint, "PUT", ADDRESS, Who.OWNER, body=PublicAddressSchema, answer=AddressSchema)
def set_address(body: View) -> View:
    """With null, Upcard goes by the address that it is opened at."""
    address.set_public_address(body["public_address"])
    return _address()


@route(blueprint, "POST", f"{ADDRESS}/accept", Who.OWNER, answer=AddressSchema)
def accept_new_address() -> View:
    """Take the machine's new address as its usual one, which ends the warning."""
    address.accept_move()
    return _address()


def _address() -> View:
    return {
        "public_address": address.public_address(),
        "in_use": address.address_for_phones(request.host_url),
    }
