import secrets

from marshmallow import Schema, fields, validate

from .fields import Answer, Flag, Lenient, Note, Whole, many, one_of


class NewComplaintSchema(Lenient):
    id = fields.String(
        validate=validate.Regexp(r"^[A-Za-z0-9_-]{1,64}$(?!\n)"),
        load_default=lambda: secrets.token_urlsafe(16),
        metadata={"description": "A random key. Sending it again makes no second complaint."},
    )
    about = Whole(required=True)
    week = Whole(load_default=None, metadata={"description": "The current week, unless given."})
    text = Note(shortest=1, required=True)


class ComplaintReceiptSchema(Answer):
    id = fields.String()


class WarningSchema(Schema):
    team = Whole(required=True)


class NewDisqualificationSchema(WarningSchema):
    week = Whole(load_default=None, metadata={"description": "The current week, unless given."})
    season = Flag(
        load_default=False, metadata={"description": "Every later week too, and the league's prize."}
    )


class ComplaintSchema(Answer):
    id = fields.Integer()
    week = fields.Integer()
    text = fields.String()
    raised_by = fields.String()
    at = fields.DateTime()
    outcome = one_of("open", "warned", "disqualified", "dismissed")


class DisqualificationSchema(Answer):
    id = fields.Integer()
    week = fields.Integer()
    season = fields.Boolean()


class TeamConductSchema(Answer):
    team = fields.Integer()
    name = fields.String()
    prompt = fields.String(allow_none=True)
    complaints = many(ComplaintSchema)
    disqualifications = many(DisqualificationSchema)


class ConductSchema(Answer):
    teams = many(TeamConductSchema)
