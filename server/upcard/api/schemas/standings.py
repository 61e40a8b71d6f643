from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load

from upcard.basics import limits
from upcard_engine.card_draws import RANKS

from .fields import Answer, Whole, many, maybe, one_of
from .leagues import SidePrizeSchema


class DrawnCardSchema(Schema):
    team = Whole(required=True)
    rank = one_of(*RANKS, required=True)


class NewCardDrawSchema(Schema):
    """With no `cards`, the app draws until it is settled."""

    cards = many(DrawnCardSchema, limits.TEAMS, least=1)

    @post_load
    def by_team(self, body: dict[str, Any], **_: Any) -> dict[str, Any]:
        cards = {card["team"]: card["rank"] for card in body.get("cards", ())}
        if len(cards) < len(body.get("cards", ())):
            raise ValidationError("Each team draws one card.", "cards")
        return {"cards": cards or None}


class CardDrawSchema(Answer):
    number = fields.Integer()
    cards = many(DrawnCardSchema)
    by_app = fields.Boolean()
    void = fields.Boolean()


class FiguresSchema(Answer):
    wins = fields.Integer()
    losses = fields.Integer()
    ties = fields.Integer()
    loners = fields.Integer()
    byes = fields.Integer()
    missed = fields.Integer()
    points_for = fields.Integer()
    plus_minus = fields.Integer()


class RowSchema(FiguresSchema):
    team = fields.Integer()
    name = fields.String()
    rank = fields.Integer()
    points_against = fields.Integer()
    tied = fields.Boolean()
    eligible = fields.Boolean()
    withdrawn = fields.Boolean(metadata={"description": "It has left the league by then."})
    tie_break = fields.String(allow_none=True)
    tie_break_matters = fields.Boolean(metadata={"description": "A prize or a seed hangs on it."})


class WinnerSchema(Answer):
    team = fields.Integer()
    decided_by = one_of("wins", "points", "plus_minus", "card_draw")
    reason = fields.String()


class TeamWeekSchema(FiguresSchema):
    week = fields.Integer()
    won = fields.Boolean()
    dropped = fields.Boolean(metadata={"description": "Not among its best weeks."})


class SeasonRowSchema(RowSchema):
    weeks = many(TeamWeekSchema)


class SidePrizeWonSchema(SidePrizeSchema):
    teams = fields.List(fields.Integer(), required=True)


class WeeklyWinnerSchema(Answer):
    week = fields.Integer()
    date = fields.Date()
    winner = maybe(WinnerSchema)
    players = fields.List(fields.String())
    weekly_prize = fields.String()
    player_prize = fields.String()
    side_prizes = many(SidePrizeWonSchema)
    row = maybe(RowSchema)


class LeaguePrizeSchema(Answer):
    goes_to = one_of("season", "playoffs")
    text = fields.String()
    team = fields.Integer(allow_none=True)
    passed_from = fields.Integer(
        allow_none=True, metadata={"description": "Came first, but is not eligible."}
    )
    note = fields.String(allow_none=True)


class StandingsSchema(Answer):
    standings = many(SeasonRowSchema)
    winner = maybe(WinnerSchema)
    finished = fields.Boolean()
    level = fields.List(fields.List(fields.Integer()))
    card_draws = many(CardDrawSchema)
    prize = fields.Nested(LeaguePrizeSchema)
    weekly_winners = many(WeeklyWinnerSchema)
