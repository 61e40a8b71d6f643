import pytest

from tests.simulation.pub import Pub
from tests.simulation.release import COMMIT, released_pages
from tests.support.install import Install


@pytest.fixture(scope="session")
def install(tmp_path_factory):
    with Install(tmp_path_factory.mktemp("simulation")) as own:
        yield own


@pytest.fixture(scope="session")
def open_pub(install):
    with Pub(install.api, install.clock) as pub:
        yield pub


@pytest.fixture
def pub(open_pub):
    """A test that fails shows all that happened in it."""
    open_pub.empty()
    yield open_pub
    print(*open_pub.log, sep="\n")


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    pages = released_pages(tmp_path_factory.mktemp("released"))
    return pages or pytest.skip(f"The first release's pages are in commit {COMMIT}, which is not here.")
