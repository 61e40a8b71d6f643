import json

from flask import request

from upcard.access.actors import Who
from upcard.actions.leagues import reading
from upcard.actions.previews import Change
from upcard.actions.roster.joining import import_signups, preview_signups
from upcard.basics import limits
from upcard.basics.refusals import Invalid
from upcard.signups.reader import Corrections, read_list
from upcard.signups.shapes import UnclearColumns

from .addresses import LEAGUE
from .bodies import BINARY, BYTES, whole_body
from .routing import route
from .schemas.signups import CorrectionsSchema, SignupsSchema
from .views import View
from .views.signups import columns_view, signups_view

_FORM = {"type": "object", "properties": {"file": BINARY, "corrections": CorrectionsSchema}}
_UPLOAD = {BYTES: BINARY, "multipart/form-data": _FORM}


@route(
    "POST", f"{LEAGUE}/signups", Who.ORGANIZER, upload=_UPLOAD, answer=SignupsSchema, preview=SignupsSchema
)
def import_list(slug: str, change: Change) -> View:
    """Add what is new in a sign-up list: CSV, XLSX or pasted text.

    The body is the file's bytes, under any content type. To correct the preview, send a multipart form
    with the `file` and, as JSON, the `corrections`.
    """
    data, corrections = _upload()
    with reading(slug) as league:
        rotating = league.rules.rotating
    try:
        read = read_list(data, corrections, rotating)
    except UnclearColumns as error:
        error.fields = {"columns": columns_view(error.columns)}
        raise
    if change.preview:  # it only reads the league, and the lock would hold up every table
        with reading(slug) as league:
            return signups_view(preview_signups(league, read))
    with change.making() as league:
        return signups_view(import_signups(league, read))


def _upload() -> tuple[bytes, Corrections]:
    request.max_content_length = limits.SIGNUP_BYTES
    # Read first, so that a file which only claims to be a form is still there afterwards.
    body = whole_body()
    file = next(iter(request.files.values()), None) if request.mimetype == "multipart/form-data" else None
    if file is None:
        return body, Corrections()
    try:
        said = json.loads(request.form.get("corrections", "{}"))
    except (ValueError, RecursionError):
        raise Invalid("The corrections are not JSON.", code="bad_json") from None
    corrections: Corrections = CorrectionsSchema().load(said)
    return file.read(), corrections
