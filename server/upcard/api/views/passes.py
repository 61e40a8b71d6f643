"""Passes as they are shown and printed."""

from collections.abc import Iterable
from io import BytesIO
from urllib.parse import quote

import segno

from upcard.api.browsers import site
from upcard.basics.page_addresses import table_page
from upcard.storage.models import Pass

from . import View


def qr_svg(url: str) -> str:
    """A QR code of the address, as an SVG that fills its box."""
    drawing = BytesIO()
    # Phones read a code with any mask, and searching for the best one would make a sheet of passes slow.
    code = segno.make_qr(url, error="M", mask=2)
    code.save(drawing, kind="svg", light="#fff", border=4, omitsize=True, xmldecl=False, nl=False)
    return drawing.getvalue().decode()


def qr_data_uri(url: str) -> str:
    return f"data:image/svg+xml,{quote(qr_svg(url))}"


def passes_view(passes: Iterable[Pass]) -> View:
    address = site()
    return {"passes": [pass_view(each, address) for each in passes]}


def pass_view(issued: Pass, address: str) -> View:
    url = table_page(address, issued.token)
    half = len(issued.code) // 2
    return {
        "id": issued.id,
        "team": issued.team_id,
        "token": issued.token,
        "code": f"{issued.code[:half]}-{issued.code[half:]}",
        "url": url,
        "qr": qr_data_uri(url),
    }
