import re
from typing import Any

from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from upcard.basics import limits
from upcard.basics.times import stamp
from upcard.storage.scorecard_json import read_sides

from .fields import Flag, Lenient, Time, Whole, one_of

SCORECARD_ID = validate.Regexp(
    re.compile(r"^[A-Za-z0-9_.~-]{16,64}$(?!\n)"), error="A scorecard's id is 16 to 64 URL-safe characters."
)
# For each kind of line: the fields that it must have, and those that it may.
KINDS = {
    "hand": (("maker", "result"), ("alone", "defended_alone", "alone_by")),
    "renege": (("by",), ("against_loner",)),
    "misdeal": ((), ()),
    "score": (("a", "b"), ("hands", "winner")),
}


class LineSchema(Lenient):
    """A hand (maker, result), a renege (by), a misdeal, or a score (a, b)."""

    kind = one_of(*KINDS, required=True)
    at = Time(required=True)
    maker = one_of("a", "b")
    result = one_of("made", "march", "euchred", "shutout")
    alone = Flag(allow_none=True)
    defended_alone = Flag(allow_none=True)
    alone_by = Whole(allow_none=True, metadata={"description": "Which of two partners went alone."})
    by = one_of("a", "b")
    against_loner = Flag(allow_none=True)
    a = Whole(0, limits.POINTS)
    b = Whole(0, limits.POINTS)
    hands = Whole(
        0, limits.SCORECARD_LINES, allow_none=True, metadata={"description": "That a score stands for."}
    )
    winner = one_of("a", "b", allow_none=True, metadata={"description": "Of an unscored tie-break hand."})
    counted = fields.Boolean(dump_only=True)

    @post_load
    def spell(self, line: dict[str, Any], **_: Any) -> dict[str, Any]:
        """One spelling for each line, so that a repeated version compares equal."""
        needed, optional = KINDS[line["kind"]]
        if missing := [name for name in needed if name not in line]:
            raise ValidationError({name: [f"A {line['kind']} line needs this."] for name in missing})
        kept = (
            *needed,
            *(name for name in optional if line.get(name) is not None and line[name] is not False),
        )
        return {"kind": line["kind"], "at": stamp(line["at"]), **{name: line[name] for name in kept}}


class Lines(fields.List[Any]):
    def __init__(self, **options: Any) -> None:
        super().__init__(fields.Nested(LineSchema), metadata={"maxItems": limits.SCORECARD_LINES}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        # Counted before it is read, so that a flood is refused quickly.
        if isinstance(value, list) and len(value) > limits.SCORECARD_LINES:
            raise ValidationError(f"A scorecard can have at most {limits.SCORECARD_LINES} lines.")
        return super()._deserialize(value, attr, data, **kwargs)


class CardTeamsSchema(Lenient):
    a = Whole(required=True)
    b = Whole(required=True, allow_none=True, metadata={"description": "Null: we drew the joker."})

    @validates_schema
    def two_teams(self, teams: dict[str, Any], **_: Any) -> None:
        if teams["a"] == teams["b"]:
            raise ValidationError("A team cannot play itself.")


class PartnersSchema(Lenient):
    a = Whole(required=True, allow_none=True)
    b = Whole(required=True, allow_none=True)


class SeatedSchema(Lenient):
    teams = fields.Nested(CardTeamsSchema, required=True)
    partners = fields.Nested(PartnersSchema, allow_none=True, metadata={"description": "If they rotate."})

    @validates_schema
    def four_players(self, named: dict[str, Any], **_: Any) -> None:
        members = read_sides(named).members
        if len(set(members)) < len(members):
            raise ValidationError("Nobody can have two seats at a table.", "partners")
        if named["teams"]["b"] is None and len(members) > 1:
            raise ValidationError("A bye has no partners.", "partners")


class PlaceSchema(SeatedSchema):
    """A game as a scorecard names it."""

    week = Whole(required=True)
    round = Whole(required=True)


class ScorecardSchema(SeatedSchema):
    version = Whole(required=True)
    table = Whole(1, limits.TEAMS, allow_none=True, metadata={"description": "Where tables seat themselves."})
    seen = fields.Dict(
        keys=fields.String(validate=SCORECARD_ID),
        values=Whole(0),
        load_default=dict,
        validate=validate.Length(max=4 * limits.SCORECARDS_IN_A_GAME),
    )
    started_at = Time(load_default=None)
    done = Flag(load_default=False, allow_none=True)
    clock_unsure = Flag(load_default=False, metadata={"description": "The lines' times may be wrong."})
    withdrawn = Flag(metadata={"description": "The table takes this scorecard back: it counts nowhere."})
    moved_from = fields.Nested(PlaceSchema, metadata={"description": "Where the table had this game before."})
    kept_by = Whole(metadata={"description": "The team whose phone this is, if its pass does not say."})
    lines = Lines(required=True)
    struck = Lines(load_default=list)

    @post_load
    def spell(self, scorecard: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {**scorecard, "started_at": stamp(scorecard["started_at"]), "done": bool(scorecard["done"])}
