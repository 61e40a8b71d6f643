import shutil
from pathlib import Path

import pytest

import upcard_frontend
from tests.support.server import Server


@pytest.fixture
def kept_phone(phone):
    """A phone that has opened `url` once, long enough for the service worker to keep the app."""

    def open_once(url):
        page = phone(service_workers="allow")
        page.goto(url)
        page.evaluate("""async () => {
            await navigator.serviceWorker.ready;
            const pages = ["/", "/guide", "/organizer"];
            const isKept = (path) => caches.match(path, { ignoreVary: true });
            for (let tries = 0; (await Promise.all(pages.map(isKept))).includes(undefined); tries++) {
                if (tries === 600) throw new Error("The service worker did not keep the app.");
                await new Promise((later) => setTimeout(later, 100));
            }
        }""")
        return page

    return open_once


class UpgradableServer(Server):
    """Serves its own copy of the front end, less the organizer's screens: half of what a phone keeps."""

    def __init__(self, folder):
        self.frontend = folder / "upcard_frontend"
        screens = shutil.ignore_patterns("access", "night", "playoffs", "roster", "season", "setup")
        shutil.copytree(Path(upcard_frontend.__file__).parent, self.frontend, ignore=screens)
        super().__init__(folder, FRONTEND_FOLDER=str(self.frontend))

    def upgrade(self):
        """Restarts with a changed front end, and gives the new release's hash."""
        self.stop()
        with (self.frontend / "kit/base.css").open("a") as styles:
            styles.write("/* newer */")
        return self.start().api.get("/release.json")["hash"]


@pytest.fixture
def upgradable(tmp_path):
    server = UpgradableServer(tmp_path).start()
    yield server
    server.stop()
