"""Keeping a page up to date."""

from marshmallow import fields

from .fields import Answer, Lenient


class SinceSchema(Lenient):
    team = fields.Integer(
        load_default=None, metadata={"description": "Leave out other tables' games, clocks and standings."}
    )
    since = fields.String(load_default=None, metadata={"description": "The `id` of the last answer held."})


class UpdateSchema(Answer):
    now = fields.DateTime()
    id = fields.String()
    revision = fields.Integer()
    change = fields.Raw(
        metadata={"description": "A delta of `{league, week}`. It replaces all if `since` is not known."}
    )
