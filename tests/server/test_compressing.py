import gzip
import json

import pytest

GZIP = {"Accept-Encoding": "gzip"}


def test_a_week_is_compressed(night, stranger):
    answer = stranger.call("GET", night.path, headers=GZIP)
    assert json.loads(gzip.decompress(answer.content)) == night.read()
    assert answer.headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize(("hands", "encoding"), [(10, None), (100, "gzip")])
def test_a_scorecards_receipt_is_compressed_only_if_it_is_long(night, owner, hands, encoding):
    card = night.card(1, "A", "B").taps("a1 " * hands)
    answer = owner.call("PUT", card.path, card.next_version(), GZIP)
    assert (answer.status, answer.headers.get("Content-Encoding")) == (200, encoding)
