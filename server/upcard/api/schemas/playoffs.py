from marshmallow import Schema, fields

from upcard.basics import limits

from .fields import Answer, ChangesSchema, Flag, Whole, ids, many, maybe, one_of
from .games import GameSchema
from .standings import LeaguePrizeSchema


class SeedingSchema(Schema):
    teams = ids(load_default=None, metadata={"description": "Default: those checked in."})
    size = Whole(2, limits.TEAMS, load_default=None)
    force = Flag(load_default=False, metadata={"description": "Even after the first hand."})


class SlotsSchema(Answer):
    """Two sides, either of which may be empty."""

    a = fields.Integer(allow_none=True)
    b = fields.Integer(allow_none=True)


class MatchSchema(SlotsSchema):
    seeds = fields.Nested(SlotsSchema)
    state = one_of("waiting", "rest", "walkover", "empty", "game")
    game = maybe(GameSchema)
    winner = fields.Integer(allow_none=True)


class BracketRoundSchema(Answer):
    number = fields.Integer()
    name = fields.String()
    matches = many(MatchSchema)


class PlayoffsSchema(Answer):
    week = fields.Integer()
    seeds = fields.List(fields.Integer())
    champion = fields.Integer(allow_none=True)
    started = fields.Boolean()
    finished = fields.Boolean()
    warnings = fields.List(fields.String())
    prize = fields.Nested(LeaguePrizeSchema)
    rounds = many(BracketRoundSchema)


class SeedingPreviewSchema(PlayoffsSchema, ChangesSchema):
    """The playoffs as they would be."""
