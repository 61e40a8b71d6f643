import tempfile
from pathlib import Path

from flask import Response, send_file
from flask_smorest import Blueprint

from upcard.access.actors import Who
from upcard.backups.writing import write_backup
from upcard.basics.times import now

from .addresses import API
from .routing import route

blueprint = Blueprint("backups", __name__)
SQLITE = "application/vnd.sqlite3"


@route(blueprint, "GET", f"{API}/backup", Who.OWNER, answer=SQLITE)
def download_backup() -> Response:
    """Every league, as a file for `upcard restore`. It holds passes and contact details."""
    with tempfile.TemporaryDirectory() as folder:
        write_backup(path := Path(folder, "backup"))
        name = f"upcard-{now():%Y-%m-%d}.sqlite3"
        # The file is opened here, and so outlives its folder.
        response = send_file(path, SQLITE, as_attachment=True, download_name=name, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    return response
