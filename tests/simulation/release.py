"""The pages of the first release, which phones go on running until their players update."""

import io
import subprocess
import zipfile

from tests.support.server import ROOT

COMMIT = "1af10be"


def released_pages(folder):
    """Unpacks them into `folder`. Gives None where the repository's history is missing."""
    command = ["git", "-C", ROOT, "archive", "--format=zip", f"{COMMIT}:frontend/upcard_frontend"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
    return folder
