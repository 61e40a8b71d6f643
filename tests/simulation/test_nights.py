"""Each result is right or a person has been asked, and no hand counts in two games.

`python -m tests.simulation --seed 7 --nights 1 --log` plays one of these nights again.
"""

import pytest

from tests.simulation.night import play_a_night

NIGHTS = 40  # of eight games
FIRST = (1, 5)  # teams to a target, and rotating partners with fixed hands
MORE = [pytest.param(seed, marks=pytest.mark.matrix) for seed in range(NIGHTS) if seed not in FIRST]


@pytest.mark.parametrize("seed", [*FIRST, *MORE])
def test_no_result_is_silently_wrong(pub, install, seed):
    assert play_a_night(pub, install.api, seed).faults == []
