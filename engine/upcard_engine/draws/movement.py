"""Progressive euchre: after each game one side moves on to the next table, and rotating partners split."""

from itertools import count
from random import Random

from upcard_engine.draw import Draw
from upcard_engine.rules import Rules
from upcard_engine.score import Side, TeamId, opponent
from upcard_engine.sides import Sides

from .room import Room

WAYS_TO_FILL_GAPS_TRIED = 20

Chairs = list[TeamId | None]  # of one table: side a, then side b


def movement(room: Room, rng: Random) -> Draw:
    playing, byes = room.line_up(rng, room.bye_turns())
    tables = _fitted(room, _moved(room, rng), len(playing) // room.rules.table_size)
    chairs = [team if team in playing else None for table in tables.values() for team in table]
    standing = [team for team in playing if team not in chairs]
    last_partners = {frozenset(side) for sides, _ in room.last_round.values() for side in sides}

    def fill_the_gaps() -> list[TeamId]:
        queue = rng.sample(standing, len(standing))
        return [queue.pop() if team is None else team for team in chairs]

    def partners_kept(seats: list[TeamId]) -> int:
        return sum(frozenset(side) in last_partners for side in zip(seats[::2], seats[1::2], strict=True))

    seating = room.seating(
        min((fill_the_gaps() for _ in range(WAYS_TO_FILL_GAPS_TRIED)), key=partners_kept), byes
    )
    drawn = seating.tables[len(room.around.tables) :]
    return Draw(seating, numbers={sides.key: number for sides, number in zip(drawn, tables, strict=True)})


def movers(sides: Sides, winner: Side | None, rules: Rules) -> tuple[TeamId, ...]:
    """Those who leave a table after its game."""
    if winner is None:
        return sides.b
    return sides.on(winner if rules.seating == "winners_move" else opponent(winner))


def _moved(room: Room, rng: Random) -> dict[int, Chairs]:
    """Last round's tables, once everyone has moved."""
    numbers = sorted(room.last_round)
    moving = [movers(*room.last_round[number], room.rules) for number in numbers]
    tables: dict[int, Chairs] = {}
    for place, number in enumerate(numbers):
        sides, _ = room.last_round[number]
        staying = [team for team in sides.members if team not in moving[place]]
        arriving = rng.sample(moving[place - 1], len(staying))
        # One who stays, then one who arrives: opponents at a table of two teams, partners at one of four.
        tables[number] = [team for both in zip(staying, arriving, strict=True) for team in both]
    return tables


def _fitted(room: Room, tables: dict[int, Chairs], wanted: int) -> dict[int, Chairs]:
    """Drop the highest tables, or add empty ones, until there are as many as are wanted."""
    numbers = [number for number in tables if number not in room.tables_in_use][:wanted]
    spare = (number for number in count(1) if number not in tables and number not in room.tables_in_use)
    numbers += [next(spare) for _ in range(wanted - len(numbers))]
    return {number: tables.get(number, [None] * room.rules.table_size) for number in numbers}
