"""The page's `patched` undoes the server's `delta`."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from upcard.api.deltas import delta

small = st.integers(2, 6)
values = st.recursive(
    st.none() | st.booleans() | small | st.sampled_from(["a", "b"]),
    lambda inner: st.lists(inner, max_size=5) | st.fixed_dictionaries({"id": small}, optional={"x": inner}),
    max_leaves=12,
)


@settings(max_examples=200)
@given(values, values)
def test_any_value_becomes_any_other(javascript, old, new):
    assert javascript.call("client/deltas.js", "patched", old, delta(old, new)) == new


def test_a_row_that_moves_is_the_only_one_sent():
    rows = [{"team": team, "name": f"Team {team}"} for team in range(100)]
    change = delta(rows, [rows[70], *rows[:70], *rows[71:]])
    assert json.dumps(change) == '{"splices": [[0, 0, {"team": 70, "name": "Team 70"}], [71, 1]]}'
