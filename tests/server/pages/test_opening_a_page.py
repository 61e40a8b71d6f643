import re

import pytest


def linked(page, rel):
    return re.findall(rf'<link rel="{rel}" href="/static/\w+/([^"]+)"', page.text)


@pytest.mark.parametrize(
    ("path", "folder"),
    [
        ("/", "home"),
        ("/table", "table"),
        ("/table/", "table"),
        ("/table/week/2", "table"),
        ("/quick", "table"),
        ("/guide/referee", "guide"),
        ("/organizer/monday/teams", "organizer"),
        ("/l/monday", "public"),
        ("/l/monday/teams/3", "public"),
        ("/board/monday", "board"),
        ("/print/monday/passes", "print"),
    ],
)
def test_each_address_starts_its_app(serve, path, folder):
    assert re.search(rf'<script type="module" src="/static/\w+/{folder}/main.js">', serve().get(path).text)


def test_static_imports_are_preloaded_but_not_lazy_ones_or_types(serve):
    page = serve().get("/table")
    assert linked(page, "modulepreload") == ["client/html.js", "table/keys.js", "vendor/preact.js"]


def test_the_table_links_only_the_base_styles_and_the_organizer_the_whole_kit(serve):
    client = serve()

    def styles(path):
        (name,) = linked(client.get(path), "stylesheet")
        return client.get(f"/static/any/{name}").text.splitlines()

    assert styles("/table") == ["body {}", ".table {}"]
    assert styles("/organizer") == ["body {}", ".widget {}", ".night {}"]


def test_offline_pages_may_be_reopened_for_weeks_and_the_others_are_checked_each_time(serve):
    client = serve()
    assert client.get("/table").cache_control.max_age == 30 * 24 * 60 * 60
    board = client.get("/board/monday")
    assert board.cache_control.no_cache
    assert client.get("/board/monday", headers={"If-None-Match": board.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    "path", ["/tabel", "/l", "/icons/none.png", "/static/x/__init__.py", "/static/x/../y"]
)
def test_a_wrong_address_gets_a_page_with_a_way_home(serve, path):
    page = serve().get(path)
    assert (page.status_code, page.mimetype) == (404, "text/html")
    assert 'href="/">Go to the home page' in page.text


def test_a_wrong_api_address_is_left_to_the_api(serve):
    assert "Go to the home page" not in serve().get("/api/v1/nothing").text
