from marshmallow import fields

from .fields import Answer, many, one_of
from .games import ENDINGS, STATUSES


class TeamFiguresSchema(Answer):
    team = fields.Integer()
    games = fields.Integer()
    calls = fields.Integer()
    calls_made = fields.Integer()
    euchres = fields.Integer(metadata={"description": "Of the other team."})
    marches = fields.Integer(metadata={"description": "All five tricks, with a partner."})
    loners = fields.Integer(metadata={"description": "All five tricks, alone."})
    comeback = fields.Integer(metadata={"description": "The most points behind in a game that it won."})


class AwardSchema(Answer):
    key = fields.String()
    title = fields.String()
    teams = fields.List(fields.Integer())
    feat = fields.String()


class StatisticsSchema(Answer):
    teams = many(TeamFiguresSchema)
    awards = many(AwardSchema)
    games_counted = fields.Integer()
    games_left_out = fields.Integer(metadata={"description": "Those with a typed or ruled score."})


class OutingSchema(Answer):
    """A game from one team's side. A score is its points, then its opponent's."""

    id = fields.Integer()
    week = fields.Integer()
    round = fields.Integer()
    opponent = fields.Integer()
    opponent_partner = fields.Integer(allow_none=True)
    partner = fields.Integer(allow_none=True)
    status = one_of(*STATUSES)
    ended_by = one_of(*ENDINGS, allow_none=True)
    won = fields.Boolean()
    tie = fields.Boolean()
    excused = fields.Boolean(metadata={"description": "Their partner left, so it scores as a bye."})
    score = fields.List(fields.Integer())
    hands = fields.List(fields.List(fields.Integer()), metadata={"description": "The score after each."})
    typed = fields.Boolean(metadata={"description": "It is final, and its hands do not tell its score."})


class TeamGamesSchema(Answer):
    games = many(OutingSchema)
