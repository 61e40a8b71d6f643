from marshmallow import fields

from .fields import Answer, many, one_of
from .weeks import NoticeSchema


class PrizeSchema(Answer):
    key = fields.String()
    kind = one_of("team", "player", "league", "side")
    won_for = fields.String(allow_none=True, metadata={"example": "2nd place"})
    week = fields.Integer(allow_none=True)
    team = fields.Integer()
    recipient = fields.String()
    text = fields.String()
    handed_at = fields.DateTime(allow_none=True)
    stands = fields.Boolean(metadata={"description": "False if it went to someone who no longer wins it."})


class UndecidedSchema(NoticeSchema):
    week = fields.Integer(metadata={"description": "The night that it belongs to."})


class LedgerSchema(Answer):
    prizes = many(PrizeSchema)
    undecided = many(UndecidedSchema)
