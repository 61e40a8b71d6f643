from marshmallow import Schema, fields

from upcard.basics import limits

from .fields import ChangesSchema, Flag, Name, ids
from .leagues import RuleChangesSchema, StartTime, known_zone


class SettingsSchema(Schema):
    """Whatever is left out stays as it is."""

    name = Name()
    start_time = StartTime()
    timezone = fields.String(validate=known_zone, metadata={"example": "America/Detroit"})
    rules = fields.Nested(RuleChangesSchema, load_default=dict)
    apply_to_weeks = ids(
        limits.WEEKS + 1,
        load_default=list,
        metadata={"description": "Weeks already played that follow `rules` too. The others keep their own."},
    )
    force = Flag(load_default=False, metadata={"description": "Even if that deletes a week with results."})


class SettingsPreviewSchema(ChangesSchema):
    deletions = fields.List(fields.String(), metadata={"description": "What needs `force`."})
    weeks_behind = fields.List(
        fields.Integer(), metadata={"description": "The played weeks that could follow."}
    )


class DeletingSchema(Schema):
    force = fields.Boolean(load_default=False, metadata={"description": "Even though it has results."})
