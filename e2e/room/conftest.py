import pytest
from playwright.sync_api import expect

TV = {"width": 1280, "height": 720}

READ_AGAIN = """async (slug) => {
  const live = await import(new URL("../client/live.js", document.querySelector("script").src));
  await live.follow(slug).refresh();
}"""


@pytest.fixture
def tv(new_page):
    return new_page(viewport=TV)


@pytest.fixture
def show(server, tv):
    """Puts a league's board on the TV."""

    def open_board(league):
        tv.goto(f"{server.url}/board/{league.slug}")
        expect(tv.locator(".board-connection")).to_have_text("Live")

    return open_board


@pytest.fixture
def pass_time(server, tv):
    """Moves the server's clock, and spares the board the wait for the next heartbeat to learn of it."""

    def advance(league, **time):
        server.clock.advance(**time)
        tv.evaluate(READ_AGAIN, league.slug)

    return advance
