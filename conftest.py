import gc

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

gc.set_threshold(50_000, 20, 100)  # a test process is large and short-lived, so collect seldom

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def javascript():
    from tests.support.javascript import JavaScript  # after its assertions are registered for rewriting

    node = JavaScript()
    yield node
    node.close()
