from marshmallow import Schema, fields

from upcard.basics import limits

from .fields import Flag, Teams, Whole, many, maybe, one_of
from .games import GameSchema, SidesSchema
from .standings import LeaguePrizeSchema


class SeedingSchema(Schema):
    teams = Teams(load_default=None, allow_none=True, metadata={"description": "Default: those checked in."})
    size = Whole(2, limits.TEAMS, load_default=None, allow_none=True)
    force = Flag(load_default=False, metadata={"description": "Even after the first hand."})


class MatchSchema(SidesSchema):
    seeds = fields.Nested(SidesSchema)
    state = one_of("waiting", "rest", "walkover", "empty", "game")
    game = maybe(GameSchema)
    winner = fields.Integer(allow_none=True)


class BracketRoundSchema(Schema):
    number = fields.Integer()
    name = fields.String()
    matches = many(MatchSchema)


class PlayoffsSchema(Schema):
    week = fields.Integer()
    seeds = fields.List(fields.Integer())
    champion = fields.Integer(allow_none=True)
    started = fields.Boolean()
    finished = fields.Boolean()
    warnings = fields.List(fields.String())
    prize = fields.Nested(LeaguePrizeSchema)
    rounds = many(BracketRoundSchema)
