"""Fields that refuse what a database, a page or a date cannot hold."""

import re
import unicodedata
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from upcard.basics import limits

Listed = fields.List[Any]
FIRST_YEAR, LAST_YEAR = 1970, 2200
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (FIRST_YEAR, LAST_YEAR))
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


class Lenient(Schema):
    """Ignores fields that it does not know, so that a page from another release is still heard."""

    class Meta:
        unknown = EXCLUDE


class Answer(Schema):
    """The shape of an answer. Every field is always there, as null if need be."""

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = True


class Note(fields.String):
    """Free text, which may be empty."""

    def __init__(self, longest: int = limits.NOTE_LENGTH, shortest: int = 0, **options: Any) -> None:
        error = "Must be {min} to {max} characters long." if shortest else "Must be at most {max} characters."
        super().__init__(validate=validate.Length(shortest, longest, error=error), **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        if _NOT_TEXT.search(text):
            raise ValidationError("Must be plain text, without control characters.")
        return unicodedata.normalize("NFC", text).strip()


class NameOrBlank(Note):
    """One line of text."""

    def __init__(self, longest: int = limits.NAME_LENGTH, **options: Any) -> None:
        super().__init__(longest, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return " ".join(super()._deserialize(value, attr, data, **kwargs).split())


Name = partial(NameOrBlank, shortest=1)


class Whole(fields.Integer):
    """A whole number in a range. With no range given, an id."""

    def __init__(self, least: int = 1, most: int = limits.WHOLE_NUMBER, **options: Any) -> None:
        super().__init__(strict=True, validate=validate.Range(least, most), **options)


class Flag(fields.Boolean):
    """True or false, and no word for them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(truthy={True}, falsy={False}, **options)


class Time(fields.AwareDateTime):
    """RFC 3339. A phone's clock may say anything, so an absurd time is pulled in rather than refused."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> datetime:
        time = super()._deserialize(value.upper() if isinstance(value, str) else value, attr, data, **kwargs)
        return min(max(time, _EARLIEST), _LATEST).astimezone(UTC)


class Day(fields.Date):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> date:
        day = super()._deserialize(value, attr, data, **kwargs)
        if not FIRST_YEAR <= day.year < LAST_YEAR:
            raise ValidationError(f"Must be a date from {FIRST_YEAR} to {LAST_YEAR - 1}.")
        return day


def one_of(*words: str, **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(words), **options)


def many(schema: type[Schema], most: int | None = None, least: int | None = None, **options: Any) -> Listed:
    return fields.List(fields.Nested(schema), validate=validate.Length(least, most), **options)


def ids(most: int = limits.TEAMS, **options: Any) -> Listed:
    return fields.List(Whole(), validate=validate.Length(max=most), **options)


def two_ids(**options: Any) -> Listed:
    return fields.List(Whole(), validate=validate.Length(equal=2), **options)


def maybe(schema: type[Schema]) -> fields.Nested:
    return fields.Nested(schema, allow_none=True)


class NothingSchema(Answer):
    """An empty object."""


class PreviewSchema(Lenient):
    preview = fields.Boolean(
        load_default=False, metadata={"description": "Save nothing: say what would happen."}
    )


class ChangesSchema(Answer):
    """The answer to a preview: what the change would do, in sentences."""

    changes = fields.List(fields.String())
    overturns = fields.List(
        fields.String(), metadata={"description": "What has been played or decided, and would not stand."}
    )
