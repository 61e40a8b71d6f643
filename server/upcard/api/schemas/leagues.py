from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from marshmallow import Schema, ValidationError, fields

from upcard.basics import limits
from upcard.basics.refusals import Invalid
from upcard_engine import Rules
from upcard_engine.rules import LEAST

from .fields import Answer, Day, Flag, Name, Note, Whole, many, one_of
from .teams import TeamSchema

PRIZE_LENGTH = 300
_zones = cache(available_timezones)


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


class RulesSchema(RuleChangesSchema, Answer):
    """All of a league's rules."""


def amended(rules: Rules, changes: dict[str, Any]) -> Rules:
    rules = replace(rules, **changes)
    if faults := rules.faults():
        raise Invalid(
            " ".join(faults.values()), fields={"rules": {key: [why] for key, why in faults.items()}}
        )
    return rules


def known_zone(name: str) -> None:
    if name not in _zones():
        raise ValidationError("Must be a time zone such as America/Detroit.")


class NewLeagueSchema(Schema):
    name = Name(required=True)
    first_night = Day(required=True)
    timezone = fields.String(required=True, validate=known_zone, metadata={"example": "America/Detroit"})
    rules = fields.Nested(RuleChangesSchema, load_default=dict, allow_none=True)


class CalendarWeekSchema(Answer):
    number = fields.Integer()
    date = fields.Date()
    status = one_of("open", "closed", "cancelled")
    playoff = fields.Boolean()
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
    timezone = fields.String()
    rules = fields.Nested(RulesSchema)
    revision = fields.Integer()
    current_week = fields.Integer()
    previous = fields.String(allow_none=True)
    next = fields.String(allow_none=True)
    teams = many(TeamSchema)
    weeks = many(CalendarWeekSchema)
