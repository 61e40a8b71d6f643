import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, new_database):
    """Real gunicorn with two workers, on each database."""
    with Server(tmp_path_factory.mktemp("faults"), workers=2, database_url=new_database()) as server:
        yield server.start()
