"""The two launchers, from a ZIP of the last commit. Linux stands in for the Mac, and Wine for Windows."""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.support import short_night
from tests.support.api import Api
from tests.support.server import ROOT, follow
from tests.support.signing_in import PASSWORD, browser, secret_of
from tests.support.starting import Laptop
from upcard.basics.times import system_clock

MAC, WINDOWS = "Start-Upcard-Mac.command", "Start-Upcard-Windows.bat"
INSTALLING_SECONDS = 1200
# Under Wine, Python cannot start with its output going straight to a file.
CMD = ["sh", "-c", 'wine cmd /c call "$0" 2>&1 | cat']

in_a_clone = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This needs a clone")
installs = pytest.mark.skipif(
    not os.environ.get("UPCARD_TEST_INSTALLS"), reason="UPCARD_TEST_INSTALLS=1 lets this download packages"
)
under_wine = pytest.mark.skipif(
    not os.environ.get("UPCARD_TEST_WINE"), reason="UPCARD_TEST_WINE names a folder with Windows's Python"
)


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path) as laptop:
        laptop.environment.pop("PYTHONPATH", None)
        yield laptop


@pytest.fixture
def unzipped(tmp_path):
    subprocess.run(["git", "archive", "--output", tmp_path / "upcard.zip", "HEAD"], cwd=ROOT, check=True)
    with zipfile.ZipFile(tmp_path / "upcard.zip") as archive:
        archive.extractall(folder := tmp_path / "Zoë Ávila" / "upcard-main (1)")
    return folder


def runs_a_night(laptop, command):
    window = laptop.start(command)
    window.says("Let phones in?", INSTALLING_SECONDS)
    window.types("n")
    window.says("#setup=")
    owner = browser(Api.at(laptop.url))
    secret = secret_of(re.search(r"#setup=\S+", window.text)[0])
    owner.post("/api/v1/setup", {"secret": secret, "password": PASSWORD})
    league = short_night.play(owner, system_clock)
    assert short_night.standings(owner) == short_night.STANDINGS
    assert list(laptop.settings.backups_dir.glob("night-closed-*"))
    for path in ("/table", f"{league.path}/season.xlsx", f"{league.path}/calendar.ics"):
        assert owner.call("GET", path).status == 200, path

    backup, viewer = owner.call("GET", "/api/v1/backup").content, follow(laptop.url, league)
    league.add_team("Latecomers")
    assert len(next(viewer)["league"]["teams"]) == 6
    owner.put("/api/v1/backup", backup)
    assert len(next(viewer)["league"]["teams"]) == 5

    again = laptop.start(command)
    again.says("already running")
    assert "Installing" not in again.text
    assert "Traceback" not in window.text


@in_a_clone
@installs
def test_on_a_mac(laptop, unzipped):
    runs_a_night(laptop, ["bash", unzipped / MAC])


def test_a_mac_with_no_python_is_told_where_to_get_it(tmp_path):
    for program in ("bash", "dirname"):
        (tmp_path / program).symlink_to(shutil.which(program))
    done = subprocess.run([ROOT / MAC], env={"PATH": tmp_path}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "https://www.python.org/downloads/" in done.stderr


@in_a_clone
@under_wine
def test_on_windows(laptop, unzipped, tmp_path):
    laptop.environment |= {
        "WINEPREFIX": str(tmp_path / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winebrowser.exe=",
        "BROWSER": "",
    }
    shutil.copy(unzipped / WINDOWS, tmp_path)  # all that Windows unpacks, if it is run from within the ZIP
    command = [*CMD, f"Z:{unzipped / WINDOWS}".replace("/", "\\")]
    try:
        laptop.start([*CMD, WINDOWS]).says("choose Extract All", INSTALLING_SECONDS)
        laptop.start(command).says("https://www.python.org/downloads/")
        python = Path(os.environ["UPCARD_TEST_WINE"]).resolve()
        laptop.environment["WINEPATH"] = f"Z:{python};Z:{python}/Library/bin".replace("/", "\\")
        runs_a_night(laptop, command)
    finally:
        subprocess.run(["wineserver", "--kill"], env=laptop.environment)


@in_a_clone
def test_git_for_windows_leaves_the_line_ends_that_each_script_needs(tmp_path):
    subprocess.run(["git", "-c", "core.autocrlf=true", "clone", "--quiet", ROOT, tmp_path], check=True)
    for name in (MAC, "scripts/run", "Procfile", "frontend/upcard_frontend/table/main.js"):
        assert b"\r" not in (tmp_path / name).read_bytes(), name
    batch = (tmp_path / WINDOWS).read_bytes()
    assert batch.count(b"\r\n") == batch.count(b"\n") > 0
