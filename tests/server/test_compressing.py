import gzip
import json

GZIP = {"Accept-Encoding": "gzip"}


def test_a_week_is_compressed(night, stranger):
    answer = stranger.call("GET", night.path, headers=GZIP)
    assert json.loads(gzip.decompress(answer.content)) == night.read()
    assert answer.headers["Vary"] == "Accept-Encoding"
