import shutil
import tempfile
from pathlib import Path

from flask import Response, request

from upcard.access.actors import Who
from upcard.backups.restoring import contents_of, live_contents, restore
from upcard.backups.writing import write_backup
from upcard.basics.times import now, stamp

from .addresses import API
from .bodies import BINARY, BYTES
from .routing import route
from .schemas.access import RestoreSchema
from .schemas.fields import PreviewSchema
from .views import View

BACKUP, SQLITE = f"{API}/backup", "application/vnd.sqlite3"
LARGEST_BYTES = 500 * 2**20


@route("GET", BACKUP, Who.OWNER, answer=SQLITE)
def download_backup() -> Response:
    """Every league, as a file to restore. It holds passes and contact details."""
    with tempfile.TemporaryDirectory() as folder:
        write_backup(path := Path(folder, "backup"))
        content = path.read_bytes()  # Windows cannot delete a file that is still being sent
    response = Response(content, mimetype=SQLITE)
    response.headers.set("Content-Disposition", "attachment", filename=f"upcard-{now():%Y-%m-%d}.sqlite3")
    return response


@route("PUT", BACKUP, Who.OWNER, query=PreviewSchema, upload={BYTES: BINARY}, answer=RestoreSchema)
def restore_backup(query: View) -> View:
    """Replace everything, sign-ins too, with the backup that is the body. A preview only checks the file."""
    request.max_content_length = LARGEST_BYTES
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup")
        with file.open("wb") as upload:
            shutil.copyfileobj(request.stream, upload)
        leagues = {"restored": contents_of(file, "That file"), "replaced": live_contents()}
        if not query["preview"]:
            restore(file)
    return {
        which: [{"name": name, "changed_at": stamp(changed_at)} for name, changed_at in contents]
        for which, contents in leagues.items()
    }
