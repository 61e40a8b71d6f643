"""How long a draw takes in a large room, through the API."""

from time import perf_counter

from tests.support.league import League

PLAYERS, GAMES = 200, 8


def slowest_draw(api, clock):
    """In seconds, over a night of rotating partners with no repeats, which is the way that searches most."""
    players = {f"Player {number}": [f"Player {number}"] for number in range(PLAYERS)}
    night = League(
        api, clock, players, partners="rotating", seating="no_repeats", games_per_night=GAMES
    ).night()
    seconds = []
    for game in range(1, GAMES + 1):
        began = perf_counter()
        night.draw(game)
        seconds.append(perf_counter() - began)
    return max(seconds)
