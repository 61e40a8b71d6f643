from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from upcard.basics import limits

from .fields import Answer, Flag, Name, Whole, ids, many, maybe, one_of
from .leagues import RulesSchema
from .playoffs import PlayoffsSchema
from .rounds import RoundSchema
from .standings import CardDrawSchema, RowSchema, SidePrizeWonSchema, WinnerSchema


class AttendanceSchema(Schema):
    teams = ids(required=True)


class AttendanceChangeSchema(Schema):
    arrived = ids(load_default=list)
    left = ids(load_default=list)
    from_round = Whole(
        most=limits.GAMES_A_NIGHT,
        load_default=None,
        metadata={"description": "The first undrawn round that it holds for. By default, the room's next."},
    )

    @validates_schema
    def one_way(self, body: dict[str, Any], **_: Any) -> None:
        if set(body["arrived"]) & set(body["left"]):
            raise ValidationError("A team cannot both arrive and leave.", "left")


class AutopilotSchema(Schema):
    on = Flag(required=True)


class ClosingSchema(Schema):
    accept_time_up = Flag(load_default=False)
    accept_absences = Flag(load_default=False)


class ClockRepairSchema(Schema):
    jump = Whole(required=True, metadata={"description": "As in the `clock_jump` notice's choice."})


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
    has_preview = fields.Boolean(metadata={"description": "It takes ?preview=true, worth sending or not."})


class NoticeSchema(Answer):
    key = fields.String()
    kind = fields.String()
    message = fields.String()
    round = fields.Integer(allow_none=True)
    game = fields.Integer(allow_none=True)
    teams = fields.List(fields.Integer())
    blocks_close = fields.Boolean()
    choices = many(ChoiceSchema)


class ClosingCheckSchema(Answer):
    obstacles = many(NoticeSchema)
    doubts = many(NoticeSchema)
    winner = maybe(WinnerSchema)
    champion = fields.Integer(allow_none=True, metadata={"description": "Of a playoff night."})


class CountdownSchema(Answer):
    """A clock that still decides a game: the room's, or one table's."""

    round = fields.Integer()
    game = fields.Integer(allow_none=True)
    table = fields.Integer(allow_none=True)
    deadline = fields.DateTime(allow_none=True)
    paused = fields.Boolean()
    seconds_left = fields.Float(allow_none=True, metadata={"description": "Only while paused."})


class StepSchema(Answer):
    """What the autopilot will do next."""

    action = one_of("draw", "start")
    round = fields.Integer()
    at = fields.DateTime(allow_none=True, metadata={"description": "Null while it waits for the tables."})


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
    current_round = fields.Integer(allow_none=True, metadata={"description": "The room's. Null before play."})
    clocks = many(CountdownSchema)
    autopilot = fields.Boolean()
    next_step = maybe(StepSchema)
    members = fields.List(fields.Integer(), metadata={"description": "The teams in the league this week."})
    attendance = fields.List(fields.Integer())
    checked_in = fields.Boolean()
    deck = fields.Nested(DeckSchema)
    had_bye = fields.List(fields.Integer())
    rounds = many(RoundSchema)
    standings = many(RowSchema)
    winner = maybe(WinnerSchema)
    side_prizes = many(SidePrizeWonSchema)
    level = fields.List(fields.Integer())
    card_draws = many(CardDrawSchema)
    bracket = maybe(PlayoffsSchema)
    needs_attention = many(NoticeSchema)
