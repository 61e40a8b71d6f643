from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from upcard.basics import limits

from .fields import Answer, Flag, Time, Whole, ids, many, maybe, one_of, two_ids
from .games import GameSchema, MoveSchema, TypedResultSchema, TypedScoreSchema


def needs(name: str, body: dict[str, Any], *actions: str) -> None:
    if body["action"] in actions and name not in body:
        raise ValidationError(f'"{body["action"]}" needs this.', name)


class TwoSidesSchema(Schema):
    a = Whole(required=True)
    b = Whole(required=True)


class TableSchema(Schema):
    teams = fields.Nested(TwoSidesSchema, required=True)
    partners = fields.Nested(TwoSidesSchema, load_default=None)
    table = Whole(most=limits.TEAMS, load_default=None)


class NewDrawSchema(Schema):
    """With no `tables`, `pairs` or byes, the app draws."""

    pairs = fields.List(two_ids(), validate=validate.Length(max=limits.TEAMS // 2))
    bye = Whole(load_default=None)
    tables = many(TableSchema, limits.TEAMS // 2)
    byes = ids(load_default=list)
    redraw = Flag(load_default=False)
    around = Flag(
        load_default=False, metadata={"description": "Keep the games there are, and draw the rest."}
    )
    force = Flag(load_default=False)


class SeatingSchema(TypedResultSchema):
    action = one_of("pair", "swap", "bye", "absent", required=True)
    teams = two_ids()
    partners = two_ids(load_default=None)
    table = Whole(most=limits.TEAMS, load_default=None)
    team = Whole()
    score = fields.Nested(TypedScoreSchema, metadata={"description": "For a pair, in the order of `teams`."})
    force = Flag(load_default=False)

    @validates_schema
    def complete(self, body: dict[str, Any], **_: Any) -> None:
        needs("teams", body, "pair", "swap")
        needs("team", body, "bye", "absent")


class ClockActionSchema(Schema):
    action = one_of("start", "pause", "resume", "end", "add", "reset", required=True)
    at = Time(load_default=None)
    minutes = fields.Float(validate=validate.Range(0, limits.MINUTES, min_inclusive=False))
    game = Whole(load_default=None)

    @validates_schema
    def complete(self, body: dict[str, Any], **_: Any) -> None:
        needs("minutes", body, "add")


class ClockSchema(Answer):
    started_at = fields.DateTime()
    paused = fields.Boolean()
    seconds_left = fields.Float(allow_none=True)
    break_ends_at = fields.DateTime(allow_none=True)


class DealtCardSchema(Answer):
    team = fields.Integer()
    card = fields.String(allow_none=True, metadata={"example": "JS"})


class TradeSchema(Answer):
    """The joker passed from a team that had already had a bye."""

    giver = fields.Integer(data_key="from")
    to = fields.Integer()


class DrawSchema(Answer):
    at = fields.DateTime()
    cards = many(DealtCardSchema)
    trade = maybe(TradeSchema)


class RoundSchema(Answer):
    number = fields.Integer()
    name = fields.String(metadata={"example": "Game 2"})
    drawn = fields.Boolean(metadata={"description": "By the organizer, not only by the tables' scorecards."})
    games = many(GameSchema)
    set_aside = many(GameSchema)
    moves = many(MoveSchema)
    byes = fields.List(fields.Integer())
    bye = fields.Integer(allow_none=True, metadata={"description": "The first of `byes`."})
    deadline = fields.DateTime(allow_none=True)
    present = fields.List(fields.Integer(), allow_none=True)
    absent = fields.List(fields.Integer())
    unaccounted = fields.List(fields.Integer())
    draw = maybe(DrawSchema)
    clock = maybe(ClockSchema)
