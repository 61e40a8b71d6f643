from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from upcard.basics import limits

from .fields import Answer, Flag, Lenient, Name, NameOrBlank, Whole, many

_TWO = validate.Length(equal=2, error="A team has two players.")


class TeamNameSchema(Schema):
    name = NameOrBlank(required=True, metadata={"description": "Blank names it after its players."})


class AskingSchema(Schema):
    ask = Flag(load_default=False, metadata={"description": "409 `doubt` if this may be here already."})


class NewTeamSchema(AskingSchema):
    name = Name(metadata={"description": "Without one, it is named after its players."})
    players = fields.List(
        Name(), required=True, validate=validate.Length(1, 2, error="A team has two players.")
    )


class RemovalSchema(Lenient):
    force = fields.Boolean(load_default=False, metadata={"description": "Even though it has results."})
    keep_players = fields.Boolean(
        load_default=False, metadata={"description": "Keep its players as singles."}
    )


class WithdrawalSchema(Schema):
    week = Whole(
        load_default=None, metadata={"description": "By default, `was_withdrawn_week` or the current week."}
    )
    forfeit = Flag(load_default=False, metadata={"description": "It loses its unfinished games."})


class PrizeDecisionSchema(Schema):
    pass_down = Flag(required=True)


class NewSingleSchema(AskingSchema):
    name = Name(required=True)
    contact = NameOrBlank(limits.CONTACT_LENGTH, load_default="")


class PairsSchema(Schema):
    pairs = fields.List(
        fields.List(Whole(), validate=_TWO),
        load_default=None,
        validate=validate.Length(1, limits.TEAMS),
        metadata={"description": "Singles' ids. Without it, everyone is paired at random."},
    )


class PlayerChangeSchema(Schema):
    name = Name()
    contact = NameOrBlank(limits.CONTACT_LENGTH)


class NewSubstituteSchema(Schema):
    name = Name(required=True)


class ReplacementSchema(Schema):
    week = Whole(
        load_default=None, metadata={"description": "The newcomer's first; by default, the current."}
    )
    single = Whole()
    name = Name()
    contact = NameOrBlank(limits.CONTACT_LENGTH, load_default="")

    @validates_schema
    def _names_one_newcomer(self, body: dict[str, Any], **_: Any) -> None:
        if ("single" in body) == ("name" in body):
            raise ValidationError("Give either a single or a name.")


class SubstituteSchema(Answer):
    week = fields.Integer()
    name = fields.String()


class PredecessorSchema(Answer):
    name = fields.String()
    last_week = fields.Integer()


class PlayerSchema(Answer):
    id = fields.Integer()
    name = fields.String()
    substitutes = many(SubstituteSchema)
    predecessors = many(PredecessorSchema)


class TeamSchema(Answer):
    id = fields.Integer()
    name = fields.String()
    players = many(PlayerSchema)
    withdrawn_week = fields.Integer(allow_none=True)


class TeamsSchema(Answer):
    teams = many(TeamSchema)


class RosterPlayerSchema(PlayerSchema):
    contact = fields.String()


class RosterTeamSchema(TeamSchema):
    players = many(RosterPlayerSchema)
    was_withdrawn_week = fields.Integer(
        allow_none=True, metadata={"description": "Withdrawing it from this week undoes bringing it back."}
    )
    gives_up_prizes = fields.Boolean(allow_none=True, metadata={"description": "Null until it is decided."})


class RosterSchema(Answer):
    teams = many(RosterTeamSchema)
    singles = many(RosterPlayerSchema)
