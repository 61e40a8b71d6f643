"""Seats by chance alone. Teams of two draw playing cards for theirs."""

from random import Random

from upcard_engine.draw import Draw, draw

from .room import Room


def at_random(room: Room, rng: Random) -> Draw:
    if room.rules.draws_cards:
        return draw(room.present, room.byes, rng, room.around)
    return Draw(room.seating(*room.line_up(rng, room.bye_turns())))
