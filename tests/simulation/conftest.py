import pytest

from tests.support.release import COMMIT, released_pages


@pytest.fixture
def install(simulated_install):
    return simulated_install


@pytest.fixture
def pub(simulated_pub):
    return simulated_pub


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    pages = released_pages(tmp_path_factory.mktemp("released"))
    return pages or pytest.skip(f"The first release's pages are in commit {COMMIT}, which is not here.")
