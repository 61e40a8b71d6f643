import gc
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

gc.set_threshold(50_000, 20, 100)  # a test process is large and short-lived, so collect seldom

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Each behavior is tried once. UPCARD_TEST_MATRIX=1 repeats it on each database, browser and seed."""
    if not os.environ.get("UPCARD_TEST_MATRIX"):
        items[:] = [item for item in items if not _is_a_repeat(item)]


def _is_a_repeat(item):
    database = item.callspec.params.get("new_database") if hasattr(item, "callspec") else None
    on_the_second_database = database == "postgresql" and not item.get_closest_marker("both_databases")
    return on_the_second_database or item.get_closest_marker("matrix")


@pytest.fixture(scope="session")
def javascript():
    from tests.support.javascript import JavaScript  # after its assertions are registered for rewriting

    node = JavaScript()
    yield node
    node.close()
