from typing import Any

from marshmallow import Schema, fields, post_load, validate

from upcard.basics import limits
from upcard.signups.reader import Corrections, RowCorrection
from upcard.signups.shapes import Meaning
from upcard.signups.sheet import LAST_ROW, OLD_ENCODINGS

from .fields import Answer, Name, NameOrBlank, many


class RowCorrectionSchema(Schema):
    team = NameOrBlank(load_default="")
    players = fields.List(Name(), required=True, validate=validate.Length(max=2))
    singles = fields.List(Name(), load_default=list, validate=validate.Length(max=limits.SIGNUP_COLUMNS))


class CorrectionsSchema(Schema):
    """Columns count from 0 and rows from 1, as in the preview. A row with no players is left out."""

    columns = fields.Dict(
        fields.Integer(validate=validate.Range(0, limits.SIGNUP_COLUMNS - 1)),
        fields.Enum(Meaning, by_value=True),
        load_default=dict,
    )
    rows = fields.Dict(
        fields.Integer(validate=validate.Range(1, LAST_ROW)),
        fields.Nested(RowCorrectionSchema),
        load_default=dict,
        validate=validate.Length(max=limits.SIGNUP_ROWS),
    )
    encoding = fields.String(validate=validate.OneOf(list(OLD_ENCODINGS)), load_default=None)

    @post_load
    def _as_corrections(self, body: dict[str, Any], **_: Any) -> Corrections:
        return Corrections(
            body["columns"],
            {row: RowCorrection(**said) for row, said in body["rows"].items()},
            body["encoding"],
        )


class SignedUpTeamSchema(Answer):
    name = fields.String()
    players = fields.List(fields.String())


class SkippedRowSchema(Answer):
    row = fields.Integer()
    why = fields.String()


class ReadRowSchema(Answer):
    row = fields.Integer()
    rows = fields.List(fields.Integer(), metadata={"description": "Two, where each player has a row."})
    text = fields.String()
    team = fields.String()
    players = fields.List(fields.String())
    why = fields.String(allow_none=True)
    known = fields.Boolean(metadata={"description": "Skipped only because the roster has it already."})
    optional = fields.Boolean(metadata={"description": "Skipped though it reads well, as when refunded."})
    doubt = fields.String(allow_none=True)


class SignupColumnSchema(Answer):
    index = fields.Integer()
    letter = fields.String()
    heading = fields.String()
    meaning = fields.Enum(Meaning, by_value=True)
    samples = fields.List(fields.String())
    guessed = fields.Boolean()


class SignupsSchema(Answer):
    """Teams and singles are those that are new to the league. Doubts are imported, but worth a look."""

    teams = many(SignedUpTeamSchema)
    singles = fields.List(fields.String())
    skipped = many(SkippedRowSchema)
    doubts = many(SkippedRowSchema)
    rows = many(ReadRowSchema)
    columns = many(SignupColumnSchema)
    notes = fields.List(fields.String())
    encoding = fields.String(
        allow_none=True, metadata={"description": "How a file that is not Unicode was read."}
    )
