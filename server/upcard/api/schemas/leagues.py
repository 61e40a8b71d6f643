from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

from marshmallow import Schema, ValidationError, fields, post_load

from upcard.basics import limits
from upcard_engine.rules import FIRST_SIDE_PLACE, LEAST, PrizeFor, SeatingRule, SidePrize, Ties

from .fields import Answer, Day, Flag, Name, Note, Whole, many, one_of
from .teams import AskingSchema, TeamSchema

PRIZE_LENGTH = 300
_TIME_OF_DAY = fields.Time("%H:%M", error_messages={"invalid": "Must be a time such as 19:00."})
_zones = cache(available_timezones)


class SidePrizeSchema(Schema):
    for_ = one_of(*get_args(PrizeFor), required=True, data_key="for")
    place = Whole(FIRST_SIDE_PLACE, limits.TEAMS, metadata={"description": "Only if it is for a place."})
    prize = Note(PRIZE_LENGTH, required=True)


class RuleChangesSchema(Schema):
    """Any of a league's rules. A key that is not one is refused: a typo must not play as the default."""

    stick_the_dealer = Flag()
    loner_euchred_points = Whole(0, limits.POINTS)
    shutout_euchre_points = Whole(0, limits.POINTS)
    lone_defender_points = Whole(0, limits.POINTS, allow_none=True)
    renege_points = Whole(0, limits.POINTS)
    renege_against_loner_points = Whole(0, limits.POINTS)
    target = Whole(LEAST["target"], limits.POINTS)
    cap_points_at_target = Flag()
    game_minutes = Whole(LEAST["game_minutes"], limits.MINUTES, allow_none=True)
    break_minutes = Whole(0, limits.MINUTES)
    last_hand_seconds = Whole(0, limits.MINUTES * 60)
    games_per_night = Whole(LEAST["games_per_night"], limits.GAMES_A_NIGHT)
    bye_points_for = Whole(0, limits.POINTS)
    bye_points_against = Whole(0, limits.POINTS)
    weekly_prize = Note(PRIZE_LENGTH)
    player_prize = Note(PRIZE_LENGTH)
    regular_weeks = Whole(LEAST["regular_weeks"], limits.WEEKS)
    playoffs = Flag()
    league_prize_goes_to = one_of("season", "playoffs")
    league_prize = Note(PRIZE_LENGTH)
    hands_per_game = Whole(LEAST["hands_per_game"], limits.HANDS_IN_A_GAME, allow_none=True)
    ties = one_of(*get_args(Ties))
    rank_by = one_of("wins", "points")
    bye_scores_average = Flag()
    best_weeks = Whole(LEAST["best_weeks"], limits.WEEKS, allow_none=True)
    side_prizes = many(SidePrizeSchema, limits.SIDE_PRIZES)
    house_notes = Note()
    seating = one_of(*get_args(SeatingRule))
    partners = one_of("fixed", "rotating")

    @post_load
    def as_the_engine_has_them(self, rules: dict[str, Any], **_: Any) -> dict[str, Any]:
        if "side_prizes" in rules:
            rules["side_prizes"] = tuple(SidePrize(**prize) for prize in rules["side_prizes"])
        return rules


class RulesSchema(RuleChangesSchema, Answer):
    """All of a league's rules."""


class StartTime(fields.String):
    """A time of day in the league's zone, or null for none."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_none=True, metadata={"example": "19:00"}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return _TIME_OF_DAY.deserialize(value)


def known_zone(name: str) -> None:
    if name not in _zones():
        raise ValidationError("Must be a time zone such as America/Detroit.")


class NewLeagueSchema(AskingSchema):
    name = Name(required=True)
    first_night = Day(required=True)
    start_time = StartTime(load_default=None)
    timezone = fields.String(required=True, validate=known_zone, metadata={"example": "America/Detroit"})
    rules = fields.Nested(RuleChangesSchema, load_default=dict, allow_none=True)


class CalendarWeekSchema(Answer):
    number = fields.Integer()
    date = fields.Date()
    start_time = StartTime()
    status = one_of("open", "closed", "cancelled")
    playoff = fields.Boolean()
    old_rules = fields.Boolean(metadata={"description": "It keeps rules that have since been changed."})
    begun = fields.Boolean()
    active_at = fields.DateTime(allow_none=True)
    closed_at = fields.DateTime(allow_none=True)


class ListedLeagueSchema(Answer):
    slug = fields.String()
    name = fields.String()
    first_night = fields.Date()


class LeaguesSchema(Answer):
    leagues = many(ListedLeagueSchema)


class LeagueSchema(ListedLeagueSchema):
    start_time = StartTime()
    timezone = fields.String()
    rules = fields.Nested(RulesSchema)
    revision = fields.Integer()
    current_week = fields.Integer()
    previous = fields.String(allow_none=True)
    next = fields.String(allow_none=True)
    teams = many(TeamSchema)
    weeks = many(CalendarWeekSchema)
