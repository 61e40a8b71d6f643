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


def pytest_collection_modifyitems(items):
    from tests.support.matrix import IN_THE_MATRIX, is_a_repeat

    items[:] = [item for item in items if IN_THE_MATRIX or not is_a_repeat(item)]
    gc.freeze()  # all that is loaded by now stays


@pytest.fixture(scope="session")
def javascript():
    from tests.support.javascript import JavaScript  # after its assertions are registered for rewriting

    node = JavaScript()
    yield node
    node.close()


@pytest.fixture(scope="session")
def simulated_install(tmp_path_factory):
    from tests.support.install import Install

    with Install(tmp_path_factory.mktemp("simulation")) as install:
        yield install


@pytest.fixture(scope="session")
def open_pub(simulated_install):
    from tests.simulation.pub import Pub

    with Pub(simulated_install.api, simulated_install.clock) as pub:
        yield pub


@pytest.fixture
def simulated_pub(open_pub, simulated_install):
    """Phones in Node. A test that fails shows all that happened on them."""
    simulated_install.delete_leagues()
    open_pub.empty()
    yield open_pub
    print(*open_pub.log, sep="\n")
