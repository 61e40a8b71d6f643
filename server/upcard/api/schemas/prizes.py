from marshmallow import fields

from .fields import Answer, many, one_of


class PrizeSchema(Answer):
    key = fields.String()
    kind = one_of("team", "player", "league")
    week = fields.Integer(allow_none=True)
    team = fields.Integer()
    recipient = fields.String()
    text = fields.String()
    handed_at = fields.DateTime(allow_none=True)
    stands = fields.Boolean(metadata={"description": "False if it went to a team that no longer wins."})


class LedgerSchema(Answer):
    prizes = many(PrizeSchema)
