import pytest

from tests.support.signing_in import signed_in


@pytest.fixture
def teams_screen(server, phone):
    """The organizer's phone, open at a league's teams."""

    def open_for(league):
        page = signed_in(phone(), server)
        page.goto(f"{server.url}/organizer/{league.slug}/teams")
        return page

    return open_for
