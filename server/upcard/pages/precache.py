"""What a phone keeps so that the offline apps open with no network."""

import json

from .asset import Asset
from .dead_ends import DEAD_END_STYLES
from .release import ANY_IMPORT, Release
from .shells import SHELLS

WORKER_SOURCE = "app/service-worker.js"


def precache_list(release: Release) -> Asset:
    """The release's hash, the paths of each offline app, and every file that those apps can ask for.

    The `first` of the files are the table's: a player needs them within seconds of scanning a pass.
    """
    online_only = [f"{shell.folder}/*" for shell in SHELLS if not shell.offline]
    unwanted = release.matching(
        [*online_only, "*.css", "app/icons/*.png", "app/*.webmanifest", WORKER_SOURCE]
    )
    table = ["table.css", *release.matching(DEAD_END_STYLES), *release.modules(["table/main.js"], ANY_IMPORT)]
    names = [*table, *(name for name in release.files if name not in unwanted)]
    names += [shell.stylesheet for shell in SHELLS if shell.offline]
    listing = {
        "hash": release.hash,
        "shells": [shell.paths for shell in SHELLS if shell.offline],
        "files": [release.url(name) for name in dict.fromkeys(names)],
        "first": len(table),
    }
    return Asset("release.json", json.dumps(listing).encode())


def service_worker(release: Release) -> Asset:
    """The list is part of the script, because browsers look for an update by comparing its bytes."""
    listing = b"self.release = " + precache_list(release).body + b";\n"
    return Asset(WORKER_SOURCE, listing + release.files[WORKER_SOURCE].body)
