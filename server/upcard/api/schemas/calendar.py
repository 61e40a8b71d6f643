from typing import Any

from marshmallow import Schema, fields, post_load

from upcard.actions.season.paper import PaperGame, PaperRound
from upcard.basics import limits
from upcard_engine import Score, Sides

from .fields import Answer, Day, Flag, Name, Whole, ids, many
from .games import TypedResultSchema
from .leagues import StartTime


class NewDateSchema(Schema):
    date = Day(required=True)
    start_time = StartTime()
    later_weeks_follow = Flag(load_default=False, metadata={"description": "Move them by as many days."})


class CancellingSchema(Schema):
    force = Flag(load_default=False, metadata={"description": "Even though the night has games."})


class PaperGameSchema(TypedResultSchema):
    a = Whole(required=True)
    b = Whole(required=True)
    points_a = Whole(0, limits.POINTS, required=True)
    points_b = Whole(0, limits.POINTS, required=True)
    partner_a = Whole(load_default=None)
    partner_b = Whole(load_default=None)

    @post_load
    def as_game(self, game: dict[str, Any], **_: Any) -> PaperGame:
        sides = Sides.of(game["a"], game["b"], game["partner_a"], game["partner_b"])
        return PaperGame(sides, Score(game["points_a"], game["points_b"]), game["winner"], game["loners"])


class PaperRoundSchema(Schema):
    games = many(PaperGameSchema, limits.TEAMS, load_default=list)
    bye = Whole(load_default=None)
    byes = ids(load_default=list)

    @post_load
    def as_round(self, body: dict[str, Any], **_: Any) -> PaperRound:
        return PaperRound(body["games"], body["byes"] or ([body["bye"]] if body["bye"] else []))


class PaperSheetSchema(Schema):
    """A team with neither a game nor the bye in a round was absent from it."""

    rounds = many(PaperRoundSchema, limits.GAMES_A_NIGHT, least=1, required=True)


class NextSeasonSchema(Schema):
    name = Name(required=True)
    first_night = Day(required=True)
    teams = ids(load_default=None, metadata={"description": "Unless given, all that did not withdraw."})
    singles = ids(limits.SINGLES, load_default=None, metadata={"description": "Unless given, all."})


class MessageSchema(Answer):
    text = fields.String()
