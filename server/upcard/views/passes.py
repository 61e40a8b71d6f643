"""Passes as they are shown and printed."""

import segno

from upcard.storage.models import Pass

from . import View

ON_WHITE = {"light": "#fff", "border": 3, "omitsize": True}


def qr_code(url: str) -> segno.QRCode:
    """Any mask scans. Looking for the best one is most of the time that a sheet of passes would take."""
    return segno.make_qr(url, error="M", mask=2)


def pass_view(issued: Pass, address: str) -> View:
    """The token follows the `#`, which a browser does not send and so no log holds."""
    url = f"{address}/table#pass={issued.token}"
    half = len(issued.code) // 2
    return {
        "id": issued.id,
        "team": issued.team_id,
        "token": issued.token,
        "code": f"{issued.code[:half]}-{issued.code[half:]}",
        "url": url,
        "qr": qr_code(url).svg_data_uri(**ON_WHITE),
    }
