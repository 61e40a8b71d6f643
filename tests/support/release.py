"""The first release, whose pages phones go on running until their players update."""

import io
import subprocess
import zipfile

from tests.support.server import ROOT

COMMIT = "1af10be"


def unpack_release(folder, part=""):
    """Unpacks it, or one `part` of it, into `folder`. Gives None where the history is missing."""
    command = ["git", "-C", ROOT, "archive", "--format=zip", f"{COMMIT}:{part}"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
    return folder


def released_pages(folder):
    return unpack_release(folder, "frontend/upcard_frontend")
