import gzip
import json

import brotli
import pytest

from upcard.pages.asset import COMPRESSORS


def release_of(client):
    return client.get("/release.json").json["hash"]


def test_a_file_under_the_current_hash_is_kept_for_good(serve):
    client = serve()
    file = client.get(f"/static/{release_of(client)}/vendor/preact.js")
    assert (file.text, file.mimetype) == ("export const h = 1;", "text/javascript")
    assert file.headers["Cache-Control"] == "public, max-age=31536000, immutable"


def test_an_old_hash_gets_todays_file_and_is_told_not_to_keep_it(serve):
    old = release_of(serve())
    upgraded = serve({"table/more.js": "fresh();"})
    file = upgraded.get(f"/static/{old}/table/more.js")
    assert (file.text, file.headers["Cache-Control"]) == ("fresh();", "no-store")
    assert file.headers["Upcard-Release"] == release_of(upgraded) != old


def test_the_hash_depends_on_the_contents_alone(serve):
    assert release_of(serve()) == release_of(serve({"__init__.py": "# not served"}))


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [("gzip, deflate, br", "br", brotli.decompress), ("gzip", "gzip", gzip.decompress), ("", None, bytes)],
)
def test_a_file_comes_in_the_best_encoding_accepted(serve, accepted, encoding, decode):
    file = serve().get("/static/any/kit/base.css", headers={"Accept-Encoding": accepted})
    assert (file.content_encoding, decode(file.data)) == (encoding, b"body {}")
    assert "Accept-Encoding" in file.vary


def test_a_script_is_served_as_it_is_written(serve):
    source = "const help = `\n  // type this\n`;"
    assert serve({"table/more.js": source}).get("/static/any/table/more.js").text == source


def test_a_file_is_compressed_once(serve, monkeypatch):
    compressed = []
    monkeypatch.setitem(COMPRESSORS, "gzip", lambda body: compressed.append(body) or gzip.compress(body))
    client = serve()
    for _ in range(3):
        client.get("/static/any/kit/base.css", headers={"Accept-Encoding": "gzip"})
    assert compressed == [b"body {}"]


def test_the_worker_lists_the_offline_apps(serve):
    first_line, source = serve().get("/service-worker.js").text.split("\n")
    release = json.loads(first_line.removeprefix("self.release = ").removesuffix(";"))
    names = {url.removeprefix(f"/static/{release['hash']}/") for url in release["files"]}
    assert source == "work();"
    assert {"table/more.js", "organizer.css", "kit/base.css"} <= names
    assert not names & {
        "public/main.js",
        "board.css",
        "table/table.css",
        "vendor/preact.d.ts",
        "app/service-worker.js",
    }
