from typing import Any

from marshmallow import Schema, fields, post_load, validate

from upcard.actions.season.paper import PaperGame, PaperRound
from upcard.basics import limits
from upcard_engine import Score, Sides

from .fields import Answer, Day, Flag, Name, Teams, Whole
from .games import loners_field, winner_field
from .leagues import StartTime


class NewDateSchema(Schema):
    date = Day(required=True)
    start_time = StartTime()
    later_weeks_follow = Flag(load_default=False, metadata={"description": "Move them by as many days."})


class CancellingSchema(Schema):
    force = Flag(load_default=False, metadata={"description": "Even though the night has games."})


class PaperGameSchema(Schema):
    a = Whole(required=True)
    b = Whole(required=True)
    points_a = Whole(0, limits.POINTS, required=True)
    points_b = Whole(0, limits.POINTS, required=True)
    partner_a = Whole(load_default=None)
    partner_b = Whole(load_default=None)
    winner = winner_field()
    loners = loners_field()

    @post_load
    def as_game(self, game: dict[str, Any], **_: Any) -> PaperGame:
        sides = Sides.of(game["a"], game["b"], game["partner_a"], game["partner_b"])
        return PaperGame(
            sides, Score(game["points_a"], game["points_b"]), game.get("winner"), game.get("loners")
        )


class PaperRoundSchema(Schema):
    games = fields.List(
        fields.Nested(PaperGameSchema), validate=validate.Length(max=limits.TEAMS), load_default=list
    )
    bye = Whole(load_default=None)
    byes = Teams(load_default=list)

    @post_load
    def as_round(self, body: dict[str, Any], **_: Any) -> PaperRound:
        return PaperRound(body["games"], body["byes"] or ([body["bye"]] if body["bye"] else []))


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
