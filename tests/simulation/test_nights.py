"""Each result is right or a person has been asked, and no hand counts in two games.

`python -m tests.simulation --seed 7 --nights 1 --log` plays one of these nights again.
"""

import pytest

from tests.simulation.night import FORMATS, play_a_night

NIGHTS = 40  # of eight games
EACH_FORMAT_ONCE = range(len(FORMATS))
MORE = [pytest.param(seed, marks=pytest.mark.matrix) for seed in range(len(FORMATS), NIGHTS)]


@pytest.mark.parametrize("seed", [*EACH_FORMAT_ONCE, *MORE])
def test_no_result_is_silently_wrong(pub, install, seed):
    assert play_a_night(pub, install.api, seed).faults == []
