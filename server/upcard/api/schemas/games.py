from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from upcard.basics import limits
from upcard_engine import Score

from .fields import Answer, Lenient, Note, Whole, many, maybe, one_of
from .scorecards import SCORECARD_ID, CardTeamsSchema, LineSchema, PartnersSchema, PlaceSchema

STATUSES = ("waiting", "playing", "tiebreak", "time_up", "disputed", "final")
ENDINGS = ("target", "hands", "time", "tiebreak", "ruling", "forfeit")


class SidesSchema(Answer):
    a = fields.Integer()
    b = fields.Integer()


class TypedScoreSchema(Schema):
    a = Whole(0, limits.POINTS, required=True)
    b = Whole(0, limits.POINTS, required=True)

    @post_load
    def score(self, sides: dict[str, int], **_: Any) -> Score:
        return Score(**sides)


class TypedResultSchema(Schema):
    """What may go with a score that the organizer types."""

    winner = one_of("a", "b", load_default=None, metadata={"description": "Of an unscored tie-break hand."})
    loners = fields.Dict(
        keys=fields.Integer(validate=validate.Range(1, limits.WHOLE_NUMBER)),
        values=Whole(0, limits.POINTS),
        load_default=None,
        metadata={"description": "How many each made, by id. Left out, the scorecards' stand."},
    )


class ShownRulingSchema(Schema):
    """A ruled game's `score`, and its ruling's `forfeit`."""

    score = fields.Nested(TypedScoreSchema, required=True)
    forfeit = one_of("a", "b", "both", load_default=None)


class NewRulingSchema(TypedResultSchema):
    score = fields.Nested(TypedScoreSchema)
    forfeit = one_of("a", "b", "both")
    played = fields.Nested(TypedScoreSchema, metadata={"description": "With `forfeit`: the score so far."})
    left = Whole(
        load_default=None, metadata={"description": "With `forfeit`: who left. Their partner scores a bye."}
    )
    replaces = fields.Nested(
        ShownRulingSchema,
        allow_none=True,
        metadata={
            "description": "The ruling that you saw, or null. If another stands: 409 `ruling_changed`."
        },
    )
    note = Note(load_default="", allow_none=True, metadata={"description": "Seen by organizers only."})

    @validates_schema
    def one_kind(self, ruling: dict[str, Any], **_: Any) -> None:
        if ("score" in ruling) == ("forfeit" in ruling):
            raise ValidationError("A ruling is either a score or a forfeit.")
        for name in ("played", "left") if "score" in ruling else ("winner",):
            if ruling.get(name) is not None:
                raise ValidationError("This does not go with that kind of ruling.", name)


class AcceptanceSchema(Schema):
    score = fields.Nested(TypedScoreSchema, load_default=None)


class PickSchema(Schema):
    card = fields.String(required=True, validate=SCORECARD_ID)
    version = Whole(required=True)


class RulingSchema(Answer):
    forfeit = one_of("a", "b", "both", allow_none=True)


class GameSchema(Answer):
    id = fields.Integer()
    week = fields.Integer()
    round = fields.Integer()
    table = fields.Integer()
    teams = fields.Nested(SidesSchema)
    partners = maybe(SidesSchema)
    score = fields.Nested(SidesSchema)
    status = one_of(*STATUSES)
    winner = fields.Integer(allow_none=True)
    tie = fields.Boolean()
    excused = fields.Integer(allow_none=True, metadata={"description": "Scores a bye: their partner left."})
    hands = fields.Integer(allow_none=True, metadata={"description": "That count, if the scorecards tell."})
    loners = fields.Dict(values=fields.Integer(), metadata={"description": "How many each made, by id."})
    ended_by = one_of(*ENDINGS, allow_none=True)
    deadline = fields.DateTime(allow_none=True)
    added_seconds = fields.Float(metadata={"description": "This table's own. `deadline` includes it."})
    seen = fields.Dict(values=fields.Integer())
    room_clock = fields.Boolean()
    paused = fields.Boolean()
    locked = fields.Boolean(metadata={"description": "Ruled on or closed: scorecards no longer change it."})
    ruling = maybe(RulingSchema)
    heard_at = fields.DateTime(allow_none=True)
    set_aside = fields.Boolean()


class LinesSchema(Answer):
    lines = many(LineSchema)
    struck = many(LineSchema)
    done = fields.Boolean()


class CardVersionSchema(LinesSchema):
    card = fields.String()
    version = fields.Integer()
    score = fields.Nested(SidesSchema)
    kept_by = fields.Integer(allow_none=True, metadata={"description": "The team whose phone it is on."})
    by_organizer = fields.Boolean()


class GameLinesSchema(GameSchema, LinesSchema):
    versions = many(CardVersionSchema)


class ReceiptSchema(Answer):
    stored = fields.Integer()
    game = maybe(GameLinesSchema)
    problem = one_of("pairing_clash", "week_closed", allow_none=True)
    detail = fields.String(allow_none=True)
    hold = one_of("withdrawn", "moved", "set_aside", allow_none=True)
    moved_to = maybe(PlaceSchema)
    now = fields.DateTime()


class MoveSchema(Answer):
    """A game that a table has moved out of this round. `to` has its teams in the order of `teams`."""

    teams = fields.Nested(CardTeamsSchema)
    partners = maybe(PartnersSchema)
    to = fields.Nested(PlaceSchema)
    cards = fields.List(fields.String(), metadata={"description": "The one that moved, and those it left."})


class ReceivedVersionSchema(CardVersionSchema):
    received_at = fields.DateTime()
    device = fields.String()


class ActivitySchema(Answer):
    at = fields.DateTime()
    who = fields.String()
    what = fields.String()


class HistoryPageSchema(Lenient):
    skip = fields.Integer(
        load_default=0,
        validate=validate.Range(0),
        metadata={"description": "Leave out so many of the latest."},
    )


class HistorySchema(Answer):
    cards = many(ReceivedVersionSchema)
    earlier = fields.Integer(metadata={"description": "How many versions before these did not fit."})
    activity = many(ActivitySchema)
