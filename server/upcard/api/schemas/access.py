import unicodedata
from typing import Any
from urllib.parse import urlsplit

from marshmallow import Schema, ValidationError, fields, validate

from upcard.access.network import LIKELIEST_FIRST
from upcard.basics import limits

from .fields import Answer, Name, Note, Whole, many, maybe, one_of


class Password(Note):
    """The same password, whichever keyboard typed it. Spaces at its ends are dropped."""

    def __init__(self, shortest: int = 1) -> None:
        super().__init__(limits.LONGEST_PASSWORD, shortest, required=True)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return unicodedata.normalize("NFKC", super()._deserialize(value, attr, data, **kwargs))


class Origin(fields.String):
    """A scheme, a host and perhaps a port. Upcard cannot be served from a folder."""

    def __init__(self, **options: Any) -> None:
        shape = validate.Regexp(
            r"^https?://([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?|\[[0-9a-f:]{2,39}\])(:[0-9]{1,5})?$",
            error="Must be like https://euchre.example.org, with nothing after the name or port.",
        )
        super().__init__(validate=shape, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        address = super()._deserialize(value, attr, data, **kwargs).strip().lower().rstrip("/")
        try:
            _ = urlsplit(address).port
        except ValueError:
            raise ValidationError("Must have a real host and port.") from None
        return address


class AddressChangeSchema(Answer):
    was = fields.String()
    now = fields.String()


class SessionSchema(Answer):
    signed_in = fields.Boolean()
    owner = fields.Boolean()
    name = fields.String(allow_none=True)
    leagues = fields.List(fields.String(), allow_none=True, metadata={"description": "A co-organizer's."})
    needs_setup = fields.Boolean()
    moved = maybe(AddressChangeSchema)
    disk_is_temporary = fields.Boolean()


class SignInSchema(Schema):
    name = Name(load_default=None, metadata={"description": "Leave it out to sign in as the owner."})
    password = Password()


class SecretSchema(Schema):
    secret = Name(limits.LONGEST_PASSWORD, required=True)


class SetupSchema(SecretSchema):
    name = Name(load_default=None)
    password = Password(limits.SHORTEST_PASSWORD)


class JoiningSchema(SetupSchema):
    name = Name(required=True)


class PasswordChangeSchema(Schema):
    current = Password()
    password = Password(limits.SHORTEST_PASSWORD)


class NewPassSchema(Schema):
    team = Whole(load_default=None)


class BearerSchema(Answer):
    token = fields.String()


class PassSchema(BearerSchema):
    id = fields.Integer()
    team = fields.Integer(allow_none=True)
    code = fields.String()
    url = fields.String()
    qr = fields.String(metadata={"description": "The url as a QR code: an SVG in a data: URI."})


class PassesSchema(Answer):
    passes = many(PassSchema)


class CodeSchema(Schema):
    code = Name(required=True)


class HeldPassSchema(Answer):
    league = fields.String(allow_none=True)
    team = fields.Integer(allow_none=True)


class NamedSchema(Schema):
    name = Name(required=True)


class TokenSchema(Answer):
    id = fields.Integer()
    label = fields.String()
    organizer = fields.String(allow_none=True, metadata={"description": "Who signed in. Null for a script."})
    created_at = fields.AwareDateTime()
    current = fields.Boolean()


class TokensSchema(Answer):
    tokens = many(TokenSchema)


class CoOrganizerSchema(Answer):
    id = fields.Integer()
    name = fields.String()


class InvitationSchema(CoOrganizerSchema):
    expires_at = fields.AwareDateTime()


class NewInvitationSchema(InvitationSchema):
    url = fields.String()
    qr = fields.String()


class CoOrganizersSchema(Answer):
    organizers = many(CoOrganizerSchema)
    invitations = many(InvitationSchema)


class InvitedSchema(Answer):
    name = fields.String()
    league = fields.String()
    slug = fields.String()


class PublicAddressSchema(Schema):
    public_address = Origin(required=True, allow_none=True)


class MachineAddressSchema(Schema):
    address = Origin(required=True)


class NetworkSchema(Answer):
    address = fields.String()
    kind = one_of(*LIKELIEST_FIRST)
    name = fields.String()


class AddressSchema(PublicAddressSchema, Answer):
    in_use = fields.String(metadata={"description": "What passes made now would hold."})
    networks = many(NetworkSchema)
    first_phone = fields.String(
        allow_none=True, metadata={"description": "The kind of the first device to reach a laptop."}
    )
    can_let_phones_in = fields.Boolean(metadata={"description": "Whether `upcard start` keeps them out."})


class KeptLeagueSchema(Answer):
    name = fields.String()
    changed_at = fields.AwareDateTime()


class RestoreSchema(Answer):
    restored = many(KeptLeagueSchema)
    replaced = many(KeptLeagueSchema)
