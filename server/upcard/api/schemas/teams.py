from marshmallow import Schema, fields, validate

from .fields import Name, many


class NewTeamSchema(Schema):
    name = Name(required=True)
    players = fields.List(Name(), load_default=list, validate=validate.Length(max=2))


class PlayerSchema(Schema):
    id = fields.Integer()
    name = fields.String()


class TeamSchema(PlayerSchema):
    players = many(PlayerSchema)
    withdrawn_week = fields.Integer(allow_none=True)


class TeamsSchema(Schema):
    teams = many(TeamSchema)
