"""Upcard as a stranger gets it: in a virtualenv of its own, run from outside the checkout."""

import os
import re
import subprocess
import sys
import zipfile

import pytest

from tests.support import short_night
from tests.support.api import Api
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.skipif(
    not os.environ.get("UPCARD_TEST_INSTALLS"), reason="UPCARD_TEST_INSTALLS=1 lets this download packages"
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def runs_a_night(upcard, folder):
    with Server(folder) as server:
        server.environment.pop("PYTHONPATH", None)
        server.start([upcard, "serve", "--port", str(server.port)], cwd=folder)
        api = Api.at(server.url).holding(run(upcard, "token", cwd=folder, env=server.environment).strip())
        league = short_night.play(api, server.clock)
        assert short_night.standings(api) == short_night.STANDINGS
        assert short_night.ZOE in api.call("GET", f"{league.path}/weekly-winners.csv").content.decode()
        page = api.call("GET", "/table").content.decode()
        assert {api.call("GET", path).status for path in re.findall(r'(?:href|src)="(/[^"]+)"', page)} == {
            200
        }


def test_a_wheel_and_a_git_url_each_run_a_night(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    tracked = run("git", "ls-files", "engine", "server", "frontend/upcard_frontend", cwd=ROOT).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert {path.partition("/")[2] for path in tracked} - set(archive.namelist()) == set()

    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, upcard = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/upcard"
    for name, source in {"wheel": wheel, "git": f"git+{ROOT.as_uri()}"}.items():
        run(pip, "install", "--no-compile", "--constraint", ROOT / "requirements-dev.txt", source)
        runs_a_night(upcard, tmp_path / name)
        run(pip, "uninstall", "--yes", "upcard")
