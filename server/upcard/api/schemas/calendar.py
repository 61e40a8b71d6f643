from typing import Any

from marshmallow import Schema, fields, post_load, validate

from upcard.actions.season.paper import PaperRound
from upcard.basics import limits
from upcard_engine import Score

from .fields import Answer, Day, Flag, Name, Teams, Whole


class NewDateSchema(Schema):
    date = Day(required=True)
    later_weeks_follow = Flag(load_default=False, metadata={"description": "Move them by as many days."})


class CancellingSchema(Schema):
    force = Flag(load_default=False, metadata={"description": "Even though the night has games."})


class PaperGameSchema(Schema):
    a = Whole(required=True)
    b = Whole(required=True)
    points_a = Whole(0, limits.POINTS, required=True)
    points_b = Whole(0, limits.POINTS, required=True)


class PaperRoundSchema(Schema):
    games = fields.List(
        fields.Nested(PaperGameSchema), validate=validate.Length(max=limits.TEAMS), load_default=list
    )
    bye = Whole(load_default=None)

    @post_load
    def as_round(self, body: dict[str, Any], **_: Any) -> PaperRound:
        games = [
            ((game["a"], game["b"]), Score(game["points_a"], game["points_b"])) for game in body["games"]
        ]
        return PaperRound(games, body["bye"])


class PaperSheetSchema(Schema):
    """A team with neither a game nor the bye in a round was absent from it."""

    rounds = fields.List(
        fields.Nested(PaperRoundSchema), validate=validate.Length(1, limits.GAMES_A_NIGHT), required=True
    )


class NextSeasonSchema(Schema):
    name = Name(required=True)
    first_night = Day(required=True)
    teams = Teams(load_default=None, metadata={"description": "Unless given, all that did not withdraw."})
    singles = fields.List(
        Whole(),
        validate=validate.Length(max=limits.SINGLES),
        load_default=None,
        metadata={"description": "Unless given, all."},
    )


class MessageSchema(Answer):
    text = fields.String()
