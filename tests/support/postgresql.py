"""A throwaway PostgreSQL on loopback. Run as a module, it says whether there is one to start."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.support.ports import free_port

# Debian and Homebrew keep the server's programs off the PATH.
PLACES = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


def programs():
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    folders = on_path + [folder for place in PLACES for folder in sorted(Path("/").glob(place), reverse=True)]
    return next((folder for folder in folders if (folder / "postgres").exists()), None)


class PostgreSQL:
    def __init__(self):
        assert programs(), "PostgreSQL's server is not installed."
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="upcard-postgresql-")), free_port()
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb", "--username=upcard", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c timezone=Asia/Tokyo"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
        return self

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        name, server = f"upcard_{secrets.token_hex(4)}", f"postgres://upcard@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, f"--pgdata={self.folder / 'data'}", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


if __name__ == "__main__":
    sys.exit(0 if programs() else 1)
