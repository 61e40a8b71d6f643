import pytest

from tests.support.clocks import StoppedClock
from tests.support.signing_in import signed_in

TEAMS = {
    "Bower Hour": ["Ann", "Bo"],
    "In the Barn": ["Jo", "Kit"],
    "Trump Tight": ["Lee", "Max"],
    "Zoë's 🃏": ["Zoë", "Pat"],
}


@pytest.fixture
def league(server):
    """Its first night is Monday 11 January 2027."""
    server.clock.set(StoppedClock.START)
    return server.league(TEAMS, regular_weeks=3, games_per_night=2)


@pytest.fixture
def organizer(server, phone):
    """Opens one of a league's screens on the owner's phone, on plain http as in the pub."""

    def open_screen(league, screen):
        page = signed_in(phone(), server)
        page.goto(f"http://pub.test:{server.port}/organizer/{league.slug}/{screen}")
        return page

    return open_screen
