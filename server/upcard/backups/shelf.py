"""The backups that Upcard makes by itself, in the data folder."""

import logging
from pathlib import Path
from threading import Lock, Thread
from typing import Literal

from flask import current_app
from flask.ctx import AppContext

from upcard.basics.refusals import Unavailable
from upcard.basics.settings import current_settings
from upcard.basics.times import system_clock

from .writing import write_backup

Occasion = Literal["night-closed", "before-upgrade", "before-restore", "unusable"]

KEPT = 20  # of each occasion
WAIT_SECONDS = 2

log = logging.getLogger(__name__)
_writing, _next_in_line = Lock(), Lock()


def place_for(occasion: Occasion) -> Path:
    folder = current_settings().backups_dir
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(f"Cannot keep a backup in {folder} ({error.strerror}).") from error
    return folder / f"{occasion}-{system_clock():%Y-%m-%d-%H%M%S-%f}.sqlite3"


def shelve(occasion: Occasion) -> Path:
    path = place_for(occasion)
    write_backup(path)
    others = sorted(set(path.parent.glob(f"{occasion}-*.sqlite3")) - {path}, reverse=True)
    for old in others[KEPT - 1 :]:
        old.unlink(missing_ok=True)
    return path


def shelve_closed_night() -> None:
    """Back up in the background, so that a slow or failed backup cannot hold up closing the night."""
    if _next_in_line.acquire(blocking=False):  # otherwise the one in line will hold this night too
        thread = Thread(target=_shelve_in_turn, args=[current_app.app_context()], daemon=True)
        thread.start()
        thread.join(WAIT_SECONDS)


def _shelve_in_turn(context: AppContext) -> None:
    with _writing, context:
        _next_in_line.release()
        try:
            log.info("Backed up to %s", shelve("night-closed"))
        except Exception as error:
            log.error("The night is closed, but its backup failed: %s", error)
