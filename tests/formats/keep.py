"""Writes a small database and a backup in today's format, to a folder named for its migration."""

import json
import shutil
import tempfile
from pathlib import Path

from tests.support import short_night
from tests.support.command_line import upcard
from tests.support.install import Install, rows_of
from tests.support.signing_in import co_organizer
from upcard.storage.migrate import formats


def keep(folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        with Install(Path(scratch)) as install:
            co_organizer(short_night.play(install.api, install.clock))
        upcard(install.settings, "backup", folder / "backup.sqlite3")
        counts = {name: len(rows) for name, rows in rows_of(install.settings).items()}
        shutil.copyfile(install.settings.sqlite_file, folder / "database.sqlite3")
    (folder / "rows.json").write_text(json.dumps(counts, indent=2) + "\n")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    keep(Path(__file__).with_name(formats()[-1]))
