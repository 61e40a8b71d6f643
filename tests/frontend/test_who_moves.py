"""The phone sends on to the next table those whom the engine moves."""

import pytest

from upcard.storage.rules_json import write_rules
from upcard_engine.draws.movement import movers
from upcard_engine.rules import Rules
from upcard_engine.sides import Sides

TABLES = {
    "fixed": (Sides.of(1, 2), {"teams": {"a": 1, "b": 2}, "partners": None}),
    "rotating": (Sides.of(1, 2, 3, 4), {"teams": {"a": 1, "b": 2}, "partners": {"a": 3, "b": 4}}),
}


@pytest.mark.parametrize("winner", ["a", "b"])
@pytest.mark.parametrize("partners", TABLES)
@pytest.mark.parametrize("seating", ["winners_move", "losers_move"])
def test_the_same_side_leaves_the_table(javascript, seating, partners, winner):
    rules = Rules(seating=seating, partners=partners)
    sides, pairing = TABLES[partners]
    given = [pairing, winner, write_rules(rules)]
    leaving = javascript.run("league/movement.js", "(m, given) => m.movers(...given)", given)
    assert leaving == list(movers(sides, winner, rules))
