"""The first release's own pages, from the repository's history, against today's server."""

import os
import re
import sys

import pytest
from playwright.sync_api import expect

from e2e.table.phone import Phone
from tests.support.api import Api
from tests.support.release import unpack_release
from tests.support.server import Server

ONLY_ITS_PAGES = """
import flask, sys, upcard.pages
app = flask.Flask("upcard", static_folder=None)
app.register_blueprint(upcard.pages.blueprint)
app.add_url_rule("/healthz", view_func=lambda: "ok")
app.run(port=sys.argv[1], load_dotenv=False)
"""


@pytest.fixture
def released(tmp_path):
    if not unpack_release(tmp_path):
        pytest.skip("This copy has no history to take the release from.")
    packages = os.pathsep.join(str(tmp_path / each) for each in ("engine", "server", "frontend"))
    with Server(tmp_path / "running", PYTHONPATH=packages) as server:
        yield server.start([sys.executable, "-c", ONLY_ITS_PAGES, str(server.port)], cwd=tmp_path)


def test_a_released_phone_keeps_score_until_the_format_changes_and_then_must_update(server, released, phone):
    league, page = server.league("AB"), phone(unused=True)
    league.night().draw(1, "AB")
    # As on plain http, where the browser's own cache keeps the old files.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    kept = re.compile(rf"/static/{Api.at(released.url).get('/release.json')['hash']}/")

    def from_the_cache(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(server.url, released.url)))

    page.route(kept, from_the_cache)
    page.route("**/table", from_the_cache, times=1)

    old = Phone(page, server.url).scans(league.issue_pass("A"))
    old.taps("A1")
    old.state_is("Sent")
    league.night().card(1, "A", "B").taps("a1 b1").send()
    change = {"rules": {"hands_per_game": 2, "ties": "stand"}, "apply_to_weeks": [1]}
    league.api.ok("PATCH", league.path, change)

    old.says("Update Upcard to keep score")
    expect(page.locator("#app")).not_to_contain_text(re.compile("forfeit|Made it"))
    page.get_by_role("button", name="Update", exact=True).click()
    old.says(re.compile("tie", re.IGNORECASE))
