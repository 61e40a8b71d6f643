"""Keeps .venv in step with the project: `install.py run` or `install.py dev`.

It needs only Python and, with nothing new to install, no network: it runs at every start, in the pub too.
"""

import hashlib
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
PINS = "requirements-dev.txt"


def main(purpose: str) -> None:
    # A second double-click waits here. SQLite's is the one portable lock that Python comes with.
    with closing(sqlite3.connect(ROOT / ".installing", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        wanted = fingerprint()
        notes = [VENV / f"installed-{each}" for each in (purpose, "dev")]
        if not (any(note.exists() and note.read_text() == wanted for note in notes) and works("-c", "")):
            install(purpose)
            notes[0].write_text(wanted)


def fingerprint() -> str:
    files = [ROOT / "pyproject.toml", ROOT / PINS]
    if WINDOWS:  # where the code is copied, and so must be copied again when it changes
        packages = ("engine", "server", "frontend/upcard_frontend")
        files += sorted(path for folder in packages for path in (ROOT / folder).rglob("*") if path.is_file())
    return hashlib.sha256(b"".join([bytes(ROOT), *(file.read_bytes() for file in files)])).hexdigest()


def works(*arguments: str) -> bool:
    return PYTHON.exists() and subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0


def install(purpose: str) -> None:
    print("Installing Upcard. This needs the internet, and takes a few minutes, once.", file=sys.stderr)
    if not works("-m", "pip", "--version") and subprocess.call(
        [sys.executable, "-m", "venv", "--clear", VENV]
    ):
        sys.exit("Python could not make a virtualenv. On Debian or Ubuntu: sudo apt install python3-venv")
    # On Windows, Python 3.11 misreads the link to an editable project if its path has an accent.
    project = [*([] if WINDOWS else ["--editable"]), ".[dev]" if purpose == "dev" else "."]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", PINS]
    if subprocess.call([*pip, *project], cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            "\nUpcard could not be installed. Check that this computer is on the internet, and try again."
        )


if __name__ == "__main__":
    main(sys.argv[1])
