import json
from dataclasses import replace

import pytest

from tests.support.contract import check_answer


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda league: league.pop("revision"), '"revision" is a required property'),
        (lambda league: league["rules"].pop("target"), '"target" is a required property'),
        (lambda league: league["teams"][0].update(contact="ann@example.org"), "'contact' was unexpected"),
        (lambda league: league["weeks"][0].update(date="Monday"), 'is not a "date"'),
    ],
)
def test_an_answer_that_strays_from_its_schema_fails_whichever_test_gets_it(league, edit, fault):
    answer = league.api.call("GET", league.path)
    strayed = answer.json
    edit(strayed)
    with pytest.raises(AssertionError) as failure:
        check_answer("GET", league.path, replace(answer, content=json.dumps(strayed).encode()))
    assert fault in str(failure.value)


@pytest.mark.parametrize("stream", ["events", "changes/events"])
def test_so_does_a_streams_event(league, stream):
    answer = league.api.call("GET", f"{league.path}/{stream}")
    strayed = replace(answer, content=answer.content.replace(b'"revision"', b'"version"'))
    with pytest.raises(AssertionError, match='"revision" is a required property'):
        check_answer("GET", f"{league.path}/{stream}", strayed)
