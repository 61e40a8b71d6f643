from marshmallow import Schema, fields

from .fields import Answer, Flag, Name, Teams, Whole, many, maybe, one_of
from .leagues import RulesSchema
from .playoffs import PlayoffsSchema
from .rounds import RoundSchema
from .standings import CardDrawSchema, RowSchema, WinnerSchema


class AttendanceSchema(Schema):
    teams = Teams(required=True)


class ClosingSchema(Schema):
    accept_time_up = Flag(load_default=False)
    accept_absences = Flag(load_default=False)


class DismissalSchema(Schema):
    key = Name(200, required=True)


class GameChoiceSchema(Schema):
    game = Whole(required=True)


class ChoiceSchema(Answer):
    label = fields.String()
    method = fields.String()
    path = fields.String()
    body = fields.Dict()
    previews = fields.Boolean(metadata={"description": "Worth sending with ?preview=true first."})


class NoticeSchema(Answer):
    key = fields.String()
    kind = fields.String()
    message = fields.String()
    round = fields.Integer(allow_none=True)
    game = fields.Integer(allow_none=True)
    teams = fields.List(fields.Integer())
    blocks_close = fields.Boolean()
    choices = many(ChoiceSchema)


class DeckSchema(Answer):
    pairs = fields.Integer()
    joker = fields.Boolean()


class WeekSchema(Answer):
    number = fields.Integer()
    date = fields.Date()
    status = one_of("open", "closed", "cancelled")
    playoff = fields.Boolean()
    rules = fields.Nested(RulesSchema)
    revision = fields.Integer()
    closed_at = fields.DateTime(allow_none=True)
    attendance = fields.List(fields.Integer())
    checked_in = fields.Boolean()
    deck = fields.Nested(DeckSchema)
    had_bye = fields.List(fields.Integer())
    rounds = many(RoundSchema)
    standings = many(RowSchema)
    winner = maybe(WinnerSchema)
    level = fields.List(fields.Integer())
    card_draws = many(CardDrawSchema)
    bracket = maybe(PlayoffsSchema)
    needs_attention = many(NoticeSchema)
