from marshmallow import Schema, fields

from .fields import many


class TeamFiguresSchema(Schema):
    team = fields.Integer()
    games = fields.Integer()
    calls = fields.Integer()
    calls_made = fields.Integer()
    euchres = fields.Integer(metadata={"description": "Of the other team."})
    marches = fields.Integer(metadata={"description": "All five tricks, with a partner."})
    loners = fields.Integer(metadata={"description": "All five tricks, alone."})
    comeback = fields.Integer(metadata={"description": "The most points behind in a game that it won."})


class AwardSchema(Schema):
    key = fields.String()
    title = fields.String()
    teams = fields.List(fields.Integer())
    feat = fields.String()


class StatisticsSchema(Schema):
    teams = many(TeamFiguresSchema)
    awards = many(AwardSchema)
    games_counted = fields.Integer()
    games_left_out = fields.Integer(metadata={"description": "Those with a typed or ruled score."})


class OutingSchema(Schema):
    """A game from one team's side. A score is its points, then its opponent's."""

    id = fields.Integer()
    week = fields.Integer()
    round = fields.Integer()
    opponent = fields.Integer()
    status = fields.String()
    ended_by = fields.String(allow_none=True)
    won = fields.Boolean()
    score = fields.List(fields.Integer())
    hands = fields.List(fields.List(fields.Integer()), metadata={"description": "The score after each."})
    typed = fields.Boolean(metadata={"description": "It is final, and its hands do not tell its score."})


class TeamGamesSchema(Schema):
    games = many(OutingSchema)
